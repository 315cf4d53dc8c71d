// The first page: rule sets to start from, the folder's files, and the built-ins.

import { question } from "./dialogs.js";
import { byId, h, icon, iconButton, matches, patch } from "./dom.js";
import { chooseFiles, importFrom } from "./importing.js";
import { addressOf, openNew } from "./places.js";
import { ask, settings } from "./server.js";
import { drafts } from "./storage.js";

const lists = { files: null, built_ins: [], rule_sets: [] };
let search = "";

export async function showHome() {
  document.title = "shipsheet";
  for (const draft of drafts.all()) if (draft.untouched) drafts.drop(draft.key);
  draw();
  for (const part of ["rule-sets", "files", "built-ins"]) {
    Object.assign(lists, await ask(part));
    draw();
    if (byId("home").hidden) break;
  }
}

addEventListener("fileschange", () => byId("home").hidden || showHome());

function draw() {
  const found = (cards) => cards.filter((c) => matches(search, `${c.title} ${c.subtitle} ${c.rules} ${c.file ?? ""}`));
  const files = found(lists.files ?? []);
  const games = Map.groupBy(found(lists.built_ins), (card) => card.rules);
  const nothing = search ? "Nothing here matches." : "No ships yet. Start one above, copy a built-in, or drop a file here to import it.";
  patch(byId("home"), [
    header(),
    h("main", null,
      section("Start a new ship", "", lists.rule_sets.map(ruleSetCard)),
      h("div", null, drafts.all().length > 0 && section("Unsaved work", "kept in this browser", drafts.all().map(draftCard))),
      section("In this folder", settings.folder, files.length ? files.map(fileCard) : h("p.empty", null, lists.files ? nothing : "Reading…")),
      [...games].map(([rules, cards]) => section(rules, "built-in and model-made; opens a copy", cards.map(builtInCard)))),
  ]);
}

const header = () =>
  h("header.bar", null,
    h("h1.brand", null, h("img", { src: "/_/static/logo.svg", alt: "" }), "shipsheet"),
    h("input.search", {
      type: "search", placeholder: "Find a ship", "aria-label": "Find a ship", value: search,
      oninput: (event) => { search = event.target.value; draw(); },
    }),
    h("button", { onclick: chooseFiles }, "Import…"),
    h("button", { onclick: () => openNew({}) }, icon("fleet"), "New fleet"));

const section = (title, remark, cards) =>
  h("section", { "aria-label": title }, h("h2", null, title, h("small", null, remark)), h("div.cards", null, cards));

const colourStyle = ({ colour }) => colour && `--game: ${colour}`;

const ruleSetCard = (rules) =>
  h("button.card.start", { style: colourStyle(rules), onclick: () => openNew({ ruleset: rules.id }) },
    h("b", null, rules.title), h("small", null, rules.house ? `House rules: ${rules.id}` : rules.id), icon("plus"));

const cardContent = (card, foot) => [
  h("b", null, card.title),
  h("span", null, card.subtitle),
  h("small", null, foot),
  h("span.corner", null, card.legal ? card.points && `${card.points} pts` : h("span.error", null, "has errors")),
];

function fileCard(card) {
  const attributes = { style: colourStyle(card), title: card.rules };
  if (card.kind === "foreign") return h("button.card", { onclick: () => importFrom({ file: card.file }) }, cardContent(card, ""));
  return h("a.card", { ...attributes, href: addressOf(card) }, cardContent(card, card.file));
}

const builtInCard = (card) =>
  h("button.card", { style: colourStyle(card), onclick: () => openNew({ built_in: card.built_in }) }, cardContent(card, card.built_in));

function draftCard(draft) {
  const title = draft.title || "Untitled";
  async function discard() {
    const warning = h("p", null, draft.file ? `${draft.file} stays as it is on disk.` : "It has never been saved.");
    if (await question(`Discard the unsaved work on ${title}?`, warning, { yes: "Discard" })) drafts.drop(draft.key);
    draw();
  }
  return h("div.draft", null,
    h("a.card", { href: addressOf(draft) }, h("b", null, title), h("small", null, draft.file ?? "not saved yet")),
    iconButton("cross", `Discard ${title}`, { onclick: discard }));
}
