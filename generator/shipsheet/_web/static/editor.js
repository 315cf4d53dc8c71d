// The designer's page for one file: its bar, its keys, and the panes that follow each change.

import { complain, option, question } from "./dialogs.js";
import { byId, h, icon, iconButton, logo, patch, plural, touched } from "./dom.js";
import { download } from "./downloads.js";
import { actOnFile, fileOptions } from "./files.js";
import { keepFocus } from "./focus.js";
import { controlFor, drawForm } from "./form.js";
import { followMoves } from "./moves.js";
import { drawTabs, showPane, showYaml, yamlShown } from "./panes.js";
import { openMainPicker } from "./picker.js";
import { addressOf } from "./places.js";
import { play, resumePlay } from "./play.js";
import { clearReport, drawReport } from "./report.js";
import { addToFleet, discard, save, share, startFrom } from "./saving.js";
import { askWhenIdle } from "./server.js";
import { unkept } from "./storage.js";
import { unsavedElsewhere, unsavedInWords } from "./unsaved-elsewhere.js";
import { drawYaml, goToLine } from "./yaml.js";

let session = null;
let shownAt = ""; // the session's address; if the page has another, it is on its way elsewhere
let ruleSets = [];
let typing = {}; // the box that was last typed in, and the session's count of rewrites then
let unsavedFiles = []; // that this one uses

export const shownSession = () => session;

followMoves((follow) => session?.lend(follow));

/** With no session, the editor lets go of the last one. */
export async function showEditor(opened) {
  if (session) Object.assign(session, { onview() {}, ontext() {}, onsettle() {}, isShown: false });
  session = opened;
  if (!session) return;
  const { line } = session;
  shownAt = location.hash;
  unsavedFiles = [];
  patch(byId("form"), []);
  clearReport();
  showPane("form");
  Object.assign(session, { onview: draw, ontext: drawText, onfault: refused, onsettle: leaveEmptiedBox, isShown: true });
  drawText();
  await session.refresh();
  if (session !== opened) return;
  focusFirst(line);
  resumePlay(session);
  // If the designer has just stopped, the last list stays, and the next change brings the notice.
  ruleSets = (await askWhenIdle("rule-sets").catch(() => null))?.rule_sets ?? ruleSets;
  if (session && !session.busy) draw();
}

/** The finding that was followed here, or else the first error, or else the name. */
function focusFirst(line) {
  const { file, view } = session;
  const wanted = view?.findings.find((finding) => line && finding.line === line);
  if (wanted) return goTo(wanted);
  const first = (file && byId("findings").querySelector(".error button")) || byId("at.name");
  // On a tablet the focus raises a keyboard, which would cover a ship that was opened to be read.
  if (!file || !matchMedia("(pointer: coarse)").matches) first?.focus({ preventScroll: true });
  if (!file) first?.select();
}

function refused(fault) {
  complain(fault);
  if (session && (session.stopped || !session.waiting.length)) draw(true);
}

/** A box keeps what is being typed in it, such as a space at its end, only while nothing else changes the text. */
const isTyping = () => typing.box === document.activeElement && typing.rewrites === session.rewrites;

/** A box that has been emptied gives up its key when it is left. */
function leaveEmptiedBox() {
  const box = document.activeElement;
  if (box !== typing.box || box.value.trim()) return;
  box.blur();
  box.focus({ preventScroll: true });
}

/** Changes that are waiting stay in their boxes, marked, until the text has them. */
function draw(afresh = false) {
  drawText();
  if (!session.view) return;
  if (!session.waiting.length || afresh) drawForm(session, ruleSets, !afresh && isTyping());
  for (const { id, value } of session.waiting.flat()) {
    touched(byId(id));
    byId(id)?.closest(".field")?.classList.add("waiting");
    if (afresh && typeof value === "string" && byId(id)) byId(id).value = value;
  }
  drawReport(session, goTo);
  keepFocus();
  lookAtDrafts();
}

/** Another tab may have unsaved work on a file that this one uses. */
async function lookAtDrafts() {
  const open = session;
  const files = open ? await unsavedElsewhere(open) : [];
  if (!open || open !== session || `${files}` === `${unsavedFiles}`) return;
  unsavedFiles = files;
  drawText();
}

function drawText() {
  const { view } = session;
  const title = `${session.unsaved ? "• " : ""}${view?.title || "Untitled"} – shipsheet`;
  const address = addressOf({ ...session, line: 0 });
  if (document.title !== title) document.title = title;
  if (location.hash === shownAt && shownAt !== address) history.replaceState(null, "", (shownAt = address));
  byId("editor").style.setProperty("--game", view?.colour || null);
  byId("editor").classList.toggle("stopped", Boolean(session.stopped));
  byId("form").inert = Boolean(session.stopped) && view?.text !== session.text;
  patch(byId("bar"), bar(view));
  patch(byId("notices"), notices().filter(Boolean).map((words) => h("p.warning", null, words)));
  drawTabs(session, drawText);
  if (yamlShown(session)) drawYaml(session);
}

const notices = ({ stopped, waiting, disk, file, key, shared, takesBack } = session) => [
  stopped && `${stopped.message} ${waiting.length ? `${plural(waiting.length, "change")} will be made then.` : "The page will catch up then."}`,
  disk === "gone" && `${file} has been moved or deleted. This page still has its text, and Save writes it again.`,
  disk === "changed" && `${file} has been changed elsewhere. Save will let you keep both versions.`,
  takesBack && `Undo has taken back a change that was made to ${file} elsewhere. Save will let you keep both versions.`,
  ...unsavedFiles.map((other) => [unsavedInWords(other), " ", h("a", { href: addressOf({ file: other }) }, "Open it")]),
  unkept.has(key) && "This browser has no room to keep unsaved work. Save it or download it before you leave.",
  shared && !file && "This ship came in a link. It is not among your files until you save it.",
];

const canPlay = (view) => ["ship", "fleet", "scenario"].includes(view?.kind);

const bar = (view) => [
  h("a.button.plain", { href: "#", title: "All ships" }, icon("back"), logo("All ships")),
  h("div.title", null,
    h("h1", null, view?.title || "Untitled"),
    h("small", { id: "file-state" }, h("span", null, session.file ?? "New file"), " · ",
      h("span", { class: session.unsaved && "warning" }, session.unsaved ? "unsaved" : "saved"))),
  h("span.documents", null, view?.documents.length > 1 && documents(view)),
  iconButton("undo", "Undo (Ctrl+Z)", { "aria-disabled": String(!session.history.past.length && !session.waiting.length), onclick: () => travel("undo") }),
  iconButton("redo", "Redo (Ctrl+Shift+Z)", { "aria-disabled": String(!session.history.future.length), onclick: () => travel("redo") }),
  h("button.roomy", { "aria-pressed": String(yamlShown(session)), onclick: () => { showYaml(!yamlShown(session)); drawText(); } }, icon("code"), "YAML"),
  h("button.roomy", { hidden: view?.kind !== "ship", onclick: () => addToFleet(session) }, icon("fleet"), "Add to fleet"),
  h("button.roomy", { hidden: !canPlay(view), onclick: () => play(session) }, icon("play"), "Play"),
  h("button.roomy", { onclick: () => download(session) }, icon("download"), "Download"),
  iconButton("more", "More actions", { onclick: () => more(session) }),
  h("button.primary", { title: "Ctrl+S", onclick: () => save(session) }, "Save"),
];

async function more(open) {
  await open.settled().catch(() => {});
  const { kind, title } = open.view ?? {};
  const answer = await question(title || "This file", h("div.choices", null,
    canPlay(open.view) && option("play", "Play", "Mark the sheets here, and save the fleet for its next game", { class: "cramped" }),
    option("download", "Download…", "Sheets, cards, tables, the pack and more", { class: "cramped" }),
    kind === "ship" && [
      option("addToFleet", "Add to fleet…", "One of yours, or a new one", { class: "cramped" }),
      option("share", "Share as a link…", "The link holds the ship"),
      option("startFrom", "Make a variant", "A new design that follows this one, but for its own changes"),
    ],
    kind === "fleet" && option("startFrom", "Start the next game", "The same ships with their damage, to repair and add to"),
    open.unsaved && option("discard", "Discard my changes", open.file && open.disk !== "gone" ? "Go back to the file as it is saved" : "Close it without saving"),
    open.file && open.disk !== "gone" && fileOptions()), {});
  await ({ play, download, addToFleet, share, startFrom, discard }[answer]?.(open) ?? actOnFile(answer, open.file, open));
}

function documents(view) {
  const onchange = (event) => showDocument(session, Number(event.target.value));
  return h("select", { "aria-label": "Which ship of this file", value: view.document, onchange },
    view.documents.map((title, index) => h("option", { value: index }, `${index + 1}. ${title}`)));
}

async function showDocument(open, number) {
  await open.settled(); // what has been typed is for the ship that was shown
  Object.assign(open, { document: number, line: 0 });
  await open.refresh();
}

/** A finding of another ship of this file has a control only once that ship is shown. */
async function goToOtherShip(open, { document, code, message }) {
  await showDocument(open, document);
  const same = open.view.findings.find((each) => each.document == null && each.code === code && each.message === message);
  if (open === session && same) goTo(same);
}

async function travel(way) {
  const travelling = session;
  await travelling[way]();
  if (session === travelling && !session.busy) draw(true);
}

/** To the control that a finding is about, or else to its line; or to the other file that has it. */
function goTo(finding) {
  if (finding.document != null) return void goToOtherShip(session, finding).catch(complain);
  if (finding.elsewhere) return void (location.hash = addressOf(finding.elsewhere));
  const control = controlFor(finding.at);
  if (control) showPane("form");
  else if (finding.line) showYaml(true);
  drawText();
  if (finding.line && yamlShown(session)) goToLine(finding.line, finding.column);
  for (let each = control; (each = each?.parentElement.closest("details"));) each.open = true;
  control?.focus();
}

addEventListener("keydown", (event) => {
  if (!session || byId("question").open || event.altKey) return;
  const key = event.key.toLowerCase();
  const keys = event.ctrlKey || event.metaKey
    ? { s: () => save(session), z: () => travel(event.shiftKey ? "redo" : "undo"), y: () => travel("redo"), k: add }
    : { f8: () => byId("verdict")?.click(), ...(!event.target.matches("input, textarea") && { "/": add }) };
  if (!keys[key]) return;
  event.preventDefault();
  keys[key]();
});

const add = () => openMainPicker(session);

// A box that has been left shows what the text holds, which may not be just what was typed.
byId("form").addEventListener("focusout", () => setTimeout(() => session?.view && !session.busy && !session.waiting.length && drawForm(session, ruleSets, isTyping())));
byId("form").addEventListener("input", ({ target }) => (typing = { box: target, rewrites: session?.rewrites }));
addEventListener("storage", lookAtDrafts);
