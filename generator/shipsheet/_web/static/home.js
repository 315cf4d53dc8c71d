// The first page: rule sets to start from, the folder's files, and the built-ins.

import { question } from "./dialogs.js";
import { byId, grid, grouped, h, icon, iconButton, logo, matches, patch } from "./dom.js";
import { fetchFile } from "./downloads.js";
import { importFiles } from "./dropping.js";
import { actOnFile, fileOptions, forget, restore } from "./files.js";
import { keepFocus } from "./focus.js";
import { importFrom } from "./importing.js";
import { pasteShips } from "./pasting.js";
import { pictureList } from "./picture-files.js";
import { portrait } from "./pictures.js";
import { addressOf, openNew } from "./places.js";
import { ask, askWhenIdle, onSite, settings } from "./server.js";
import { drafts } from "./storage.js";

const GROUPS = { fleet: "Fleets", scenario: "Scenarios", ship: "Ships", rules: "House rules", theme: "Themes", foreign: "To import", text: "Cannot be read" };

const lists = { files: null, pictures: [], deleted: [], warning: "", built_ins: [], rule_sets: [] };
let search = "";
let game = null; // whose built-ins are shown
let stamp = null;
let offline = false;

if (onSite) import("./site.js").then(async ({ offlineCopy }) => { offline = await offlineCopy; draw(); });

export async function showHome() {
  document.title = "shipsheet";
  if (!lists.built_ins.length) Object.assign(lists, await ask("built-ins"));
  draw();
  await followFolder((await askWhenIdle("watch")).stamp);
}

export async function followFolder(now) {
  if (now !== stamp) {
    const isShown = () => !byId("home").hidden;
    const answers = [await askWhenIdle("files", {}, isShown), await askWhenIdle("rule-sets", {}, isShown)];
    Object.assign(lists, ...answers);
    stamp = answers.every(Boolean) ? now : null;
  }
  if (now !== stamp || byId("home").dataset.shows !== shownState()) draw();
}

const shownState = () => JSON.stringify([stamp, drafts.all().map(({ key, at }) => [key, at])]);

function draw() {
  const found = (cards) => cards.filter((c) => matches(search, `${c.title} ${c.subtitle} ${c.rules} ${c.words} ${c.file ?? ""}`));
  const unsaved = drafts.all();
  byId("home").dataset.shows = shownState();
  patch(byId("home"), [
    header(),
    h("main", null,
      h("div", null, !search && section("Start a new ship", "", h("div.cards.starts", null, lists.rule_sets.map(ruleSetCard)))),
      h("div", null, unsaved.length > 0 && section("Unsaved work", "kept in this browser", h("div.cards", null, unsaved.map(draftCard)))),
      ownFiles(found(lists.files ?? [])),
      builtIns(found(lists.built_ins)),
      h("p.hint.credit", null, "shipsheet is an unofficial fan tool for Full Thrust, by Ground Zero Games, and its players' conversions. The built-in ships and all portraits are model-made. ",
        onSite && h("a", { href: "licences.txt" }, "Licences"))),
  ]);
  keepFocus();
}

const header = () =>
  h("header.bar", null,
    h("h1.brand", null, logo(""), "shipsheet"),
    h("input.search", {
      type: "search", placeholder: "Find a ship", "aria-label": "Find a ship", value: search,
      oninput: (event) => { search = event.target.value; draw(); },
    }),
    h("div.starts-more", null,
      h("button", { onclick: () => openNew({}) }, icon("fleet"), "New fleet"),
      h("button", { onclick: () => openNew({ kind: "scenario" }) }, icon("flag"), "New scenario"),
      h("button", { onclick: importFiles }, "Import…"),
      h("button", { onclick: pasteShips }, "Paste…")));

const section = (title, remark, ...body) => h("section", { "aria-label": title }, h("h2", null, title, h("small", null, remark)), body);

function ownFiles(cards) {
  const order = Object.keys(GROUPS);
  const groups = grouped(
    cards.toSorted((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind)),
    ({ kind, rules }) => (kind === "ship" && rules ? rules : GROUPS[kind]));
  const nothing = search ? "Nothing here matches." : "No ships yet. Start one above, copy a built-in, or drop files here.";
  return section(onSite ? "Your files" : "In this folder", onSite ? "with this site's own" : settings.folder,
    h("div", null, onSite && whereFilesStay()),
    h("p.warning", { hidden: !lists.warning }, lists.warning),
    h("div.groups", null, [...groups].map(([title, own]) => h("div", { style: `--cards: ${own.length}` }, h("h3", { title }, title), grid(own, fileCard))),
      !cards.length && h("p.empty.nothing", null, lists.files ? nothing : "Reading…")),
    h("div", null, pictureList(lists.pictures, search)),
    lists.deleted.length > 0 && h("details", null, h("summary", null, `Deleted files (${lists.deleted.length})`), lists.deleted.map(deletedLine)));
}

const whereFilesStay = () =>
  h("div.stay", null,
    h("p", null, "What you save stays in this browser, and is sent nowhere. Clearing the browser's data deletes it, so keep a zip. ",
      h("span.good", { id: "offline" }, offline && "This page now works offline.")),
    h("button", { onclick: () => fetchFile("zip", { unsaved: drafts.all().map(({ file, title, text }) => ({ file, title, text })) }, "zip") }, icon("download"), "Save all as a zip"),
    h("button", { onclick: importFiles }, "Load a zip…"));

function builtIns(cards) {
  const games = lists.rule_sets.filter(({ house }) => !house);
  const shown = game ?? lists.files?.find((card) => card.game)?.game ?? games[0]?.id;
  const chips = games.map(({ id, title }) =>
    h("button", { "aria-pressed": String(id === shown), onclick: () => { game = id; draw(); } }, title));
  return section("Built-ins", "each opens as a copy",
    h("div.chips", { hidden: Boolean(search) }, chips),
    grid(search ? cards : cards.filter((card) => card.game === shown), builtInCard));
}

const colourStyle = ({ colour }) => colour && `--game: ${colour}`;

function ruleSetCard(rules) {
  const ships = lists.built_ins.filter((card) => card.kind === "ship" && card.game === rules.game);
  const [dearest] = ships.toSorted((a, b) => b.points - a.points);
  return h("button.card.start", { style: colourStyle(rules), onclick: () => openNew({ ruleset: rules.id }) },
    dearest && portrait({ built_in: dearest.built_in }),
    h("b", null, rules.title), h("small", null, rules.house ? `House rules: ${rules.id}` : rules.id), icon("plus"));
}

const cardContent = (card, of, foot) => [
  card.drawn && portrait(of),
  h("b", null, card.title),
  h("span", null, card.subtitle),
  h("small", null, foot),
  h("span.corner", null, card.legal ? card.points && `${card.points} pts` : h("span.error", null, "has errors")),
];

function fileCard(card) {
  const { file, document } = card;
  const content = cardContent(card, { file, document, stamp }, file);
  const onclick = async () => actOnFile(await question(file, h("div.choices", null, fileOptions()), {}), file);
  return h("div.with-button", null,
    card.kind === "foreign"
      ? h("button.card", { onclick: () => importFrom({ file }) }, content)
      : h("a.card", { style: colourStyle(card), href: addressOf(card) }, content),
    iconButton("more", `Rename, duplicate or delete ${file}`, { onclick }));
}

const builtInCard = ({ built_in, ...card }) =>
  h("button.card", { style: colourStyle(card), onclick: () => openNew({ built_in }) }, cardContent(card, { built_in }, built_in));

function draftCard({ key, file, title: given, at }) {
  const title = given || "Untitled";
  async function discard() {
    const warning = h("p", null, file ? `${file} stays as it was last saved.` : "It has never been saved.");
    if (await question(`Discard the unsaved work on ${title}?`, warning, { yes: "Discard" })) drafts.drop(key);
    draw();
  }
  const when = at && new Date(at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return h("div.with-button.draft", null,
    h("a.card", { href: addressOf({ key }) }, h("b", null, title), h("span", null, file ?? "not saved yet"), h("small", null, when)),
    iconButton("cross", `Discard ${title}`, { onclick: discard }));
}

const deletedLine = (deleted) =>
  h("p.deleted", null, h("span", null, deleted.file),
    h("button", { onclick: () => restore(deleted.id) }, "Bring back"),
    iconButton("cross", `Delete ${deleted.file} for good`, { onclick: () => forget(deleted) }));
