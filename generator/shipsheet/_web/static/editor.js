// The designer's page for one file: its bar, its keys, and the panes that follow each change.

import { addToFleet, download, save } from "./actions.js";
import { complain } from "./dialogs.js";
import { byId, h, icon, iconButton, patch } from "./dom.js";
import { controlFor, drawForm } from "./form.js";
import { addressOf } from "./places.js";
import { clearReport, drawReport } from "./report.js";
import { ask } from "./server.js";
import { prefer, preferences } from "./storage.js";
import { drawYaml, goToLine } from "./yaml.js";

let session = null;
let ruleSets = [];

/** With no session, the editor lets go of the last one. */
export async function showEditor(opened) {
  if (session) session.onview = session.ontext = () => {};
  session = opened;
  if (!session) return;
  patch(byId("form"), []);
  clearReport();
  Object.assign(session, { onview: draw, ontext: drawText, onfault: complain });
  drawText();
  await session.refresh();
  if (session !== opened) return;
  const first = byId("at.name");
  // On a tablet the focus raises a keyboard, which would cover a ship that was opened to be read.
  if (!session.file || !matchMedia("(pointer: coarse)").matches) first?.focus({ preventScroll: true });
  if (!session.file) first?.select();
  ruleSets = (await ask("rule-sets")).rule_sets;
  if (session && !session.busy) draw();
}

function draw(typing = true) {
  drawText();
  if (!session.view) return;
  drawForm(session, ruleSets, typing);
  drawReport(session, goTo);
}

function drawText() {
  const { view } = session;
  const title = `${session.unsaved ? "• " : ""}${view?.title || "Untitled"} – shipsheet`;
  if (document.title !== title) document.title = title;
  if (location.hash !== addressOf(session)) history.replaceState(null, "", addressOf(session));
  byId("editor").style.setProperty("--game", view?.colour || null);
  byId("panes").classList.toggle("with-yaml", yamlShown());
  byId("panes").classList.toggle("no-form", view?.form.length === 0 && view.kind !== "text");
  patch(byId("bar"), bar(view));
  if (yamlShown()) drawYaml(session);
}

const yamlShown = () => preferences.yaml || session.view?.form.length === 0;

function showYaml(yaml) {
  prefer({ yaml });
  drawText();
}

const bar = (view) => [
  h("a.button.plain", { href: "#", title: "All ships" }, icon("back"), h("img", { src: "/_/static/logo.svg", alt: "All ships" })),
  h("div.title", null,
    h("h1", null, view?.title || "Untitled"),
    h("small", { id: "file-state" }, session.file ?? "New file", " · ",
      h("span", { class: session.unsaved && "warning" }, session.unsaved ? "unsaved" : "saved"))),
  h("span", null, view?.documents.length > 1 && documents(view)),
  iconButton("undo", "Undo (Ctrl+Z)", { "aria-disabled": String(!session.past.length), onclick: () => travel("undo") }),
  iconButton("redo", "Redo (Ctrl+Shift+Z)", { "aria-disabled": String(!session.future.length), onclick: () => travel("redo") }),
  h("button", { "aria-pressed": String(yamlShown()), onclick: () => showYaml(!yamlShown()) }, icon("code"), "YAML"),
  h("button", { hidden: view?.kind !== "ship", onclick: () => addToFleet(session) }, icon("fleet"), "Add to fleet"),
  h("button", { disabled: !view?.printable, onclick: () => download(session) }, icon("download"), "Download"),
  h("button.primary", { title: "Ctrl+S", onclick: () => save(session) }, "Save"),
];

function documents(view) {
  function onchange(event) {
    session.document = Number(event.target.value);
    session.refresh();
  }
  return h("select", { "aria-label": "Which ship of this file", value: view.document, onchange },
    view.documents.map((title, index) => h("option", { value: index }, `${index + 1}. ${title}`)));
}

async function travel(way) {
  const travelling = session;
  await travelling[way]();
  if (session === travelling) draw(false);
}

/** To the control that a finding is about, or else to its line. */
function goTo(finding) {
  const control = controlFor(finding.at);
  if (!control && finding.line) showYaml(true);
  if (finding.line && yamlShown()) goToLine(finding.line, finding.column);
  control?.closest("details")?.setAttribute("open", "");
  control?.focus();
}

addEventListener("keydown", (event) => {
  if (!session || byId("question").open || event.altKey) return;
  const key = event.key.toLowerCase();
  const keys = event.ctrlKey || event.metaKey
    ? { s: () => save(session), z: () => travel(event.shiftKey ? "redo" : "undo"), y: () => travel("redo"), k: add }
    : event.target.matches("input, textarea") ? {} : { "/": add };
  if (!keys[key]) return;
  event.preventDefault();
  keys[key]();
});

const add = () => byId("picker").open || byId("form").querySelector("section > .list > .add")?.click();

// Follow what another editor has saved, as long as nothing here would be lost.
addEventListener("focus", async () => {
  const looking = session;
  if (!looking?.file || looking.unsaved || looking.busy) return;
  await looking.reread().catch(() => {});
  if (session === looking && !session.busy) draw(false);
});

addEventListener("beforeunload", (event) => session?.unsaved && !session.kept && event.preventDefault());
