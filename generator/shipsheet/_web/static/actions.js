// Saving, downloading and joining a fleet, with the questions that each may raise.

import { question, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { addressOf, openText } from "./places.js";
import { ask, send, settings } from "./server.js";
import { Session } from "./session.js";
import { prefer, preferences } from "./storage.js";

const CHANGED_ON_DISK = 409;
const PRINTS = {
  sheet: ["Record sheets", "To cross off as you play"],
  cards: ["Quick-reference cards", "Only the rules that these ships need"],
  ranges: ["Range tables", "The exact odds for their weapons"],
  pack: ["Battle pack", "All of those, with a roster, counters and rulers"],
};

let saving = null; // a second press must not make a second file

/** Gives whether the work is now on disk. */
export const save = (session) => (saving ??= saveOnce(session).finally(() => (saving = null)));

async function saveOnce(session) {
  try {
    await session.save();
  } catch (fault) {
    if (fault.status !== CHANGED_ON_DISK) throw fault;
    const choices = { copy: "Save mine as a copy", theirs: "Load the file from disk" };
    const advice = h("p", null, "Nothing was overwritten. If you load the file, Undo brings your version back.");
    const answer = await question(fault.message, advice, choices);
    if (answer === "theirs") await session.reread();
    if (answer !== "copy") return false;
    await session.save({ asCopy: true });
  }
  toast(`Saved ${session.file}`);
  return true;
}

const option = (value, title, about, attributes) =>
  h("button.option", { value, ...attributes }, h("b", null, title), h("small", null, about));

export async function download(session) {
  const choice = (label, name, values, shown) =>
    h("label.field", null, h("span", null, label),
      h("select", { value: preferences[name], onchange: (event) => { prefer({ [name]: event.target.value }); session.refresh(); } },
        values.map((value) => h("option", { value }, shown(value)))));
  const illegal = session.view.findings.some((finding) => finding.severity === "error");
  const what = await question("Download a PDF", [
    illegal && h("p.warning", null, "There are errors, so the sheets will be marked as not legal."),
    h("div.choices", null, Object.entries(PRINTS).map(([value, words]) => option(value, ...words))),
    h("div.fields", null,
      choice("Paper", "paper", settings.papers, (name) => name[0].toUpperCase() + name.slice(1)),
      choice("Distances in", "unit", settings.units, String)),
  ], {});
  if (!what) return;
  await session.settled();
  const done = toast(`Making the ${PRINTS[what][0].toLowerCase()}…`, "", 600);
  const response = await send("download", { ...session.work, what }).finally(done);
  const href = URL.createObjectURL(await response.blob());
  const name = decodeURIComponent(response.headers.get("File-Name"));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A fleet names its ships' files, so the ship is saved first. */
export async function addToFleet(session) {
  const fleets = (await ask("files")).files.filter((card) => card.kind === "fleet");
  const answer = await question(`Add ${session.view.title} to a fleet`, [
    session.unsaved && h("p", null, "The ship will be saved first."),
    h("div.choices", null,
      fleets.map((card, index) => option(index, card.title, [card.subtitle, card.points && `${card.points} pts`, card.rules].filter(Boolean).join(" · "))),
      option("new", "A new fleet", "Starting with this ship")),
  ], {});
  if (!answer || (session.unsaved && !(await save(session)))) return;
  const card = fleets[answer];
  const fleet = card ? await Session.ofFile(card.file) : new Session("", await ask("new"));
  fleet.document = card?.document ?? 0;
  const pick = session.view.documents.length > 1 ? session.view.title : null;
  const { text } = await ask("enlist", { ...fleet.work, ship: session.file, pick });
  if (!card) return openText(text);
  await fleet.replace(text);
  location.hash = addressOf(fleet);
}
