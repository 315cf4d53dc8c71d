// Saving, joining a fleet and sharing, with the questions that each may raise.

import { bullets, labelled, option, question, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { openNew, openWork } from "./places.js";
import { ask, askWhenIdle, CHANGED_ON_DISK, onSite, Refusal } from "./server.js";
import { Session } from "./session.js";
import { drafts } from "./storage.js";

let saving = null; // a second press must not make a second file

/** Gives whether the work is now saved. */
export const save = (session) => (saving ??= saveOnce(session).finally(() => (saving = null)));

async function saveOnce(session) {
  const held = document.activeElement;
  held.blur(); // a box that has been emptied gives up its key
  held.focus({ preventScroll: true });
  try {
    await session.save();
  } catch (fault) {
    if (fault.status !== CHANGED_ON_DISK) {
      throw new Refusal(`Not saved: ${fault.message}\nYour work is still on this page, and Download has the file itself.`, fault.status);
    }
    await session.catchUp();
    const asCopy = session.disk === "changed";
    if (asCopy && !(await wantsCopy(session, fault))) return false;
    await session.save({ asCopy });
  }
  toast(`Saved ${session.file}${onSite ? " in this browser" : ""}`);
  warnOfUsers(session.file).catch(() => {});
  return true;
}

/** A new name or price may spoil a fleet that is not in sight. */
async function warnOfUsers(file) {
  const { with_errors: broken } = await askWhenIdle("users", { file });
  if (broken.length) toast(`${file} is used by ${broken.join(", ")}, which ${broken.length > 1 ? "have" : "has"} errors.`, { kind: "warning" });
}

async function wantsCopy(session, fault) {
  const choices = { copy: "Save mine as a copy", theirs: "Load the other version" };
  const advice = h("p", null, "Nothing was overwritten. If you load the other version, Undo brings yours back.");
  const answer = await question(fault.message, advice, choices);
  if (answer === "theirs") await session.reread();
  return answer === "copy";
}

/** Another file can name this one only once it is saved. Gives its name and its pick, or null. */
async function savedFirst(session, purpose) {
  await session.settled();
  await session.catchUp();
  if (session.unsaved) {
    const why = h("p", null, `${purpose} names its file, so it must be saved first.`);
    if (!(await question(`Save ${session.view.title || "this file"}?`, why, { yes: "Save and go on" })) || !(await save(session))) return null;
  }
  return { ship: session.file, pick: session.view.documents.length > 1 ? session.view.title : null };
}

export async function addToFleet(session) {
  const ship = await savedFirst(session, "A fleet");
  if (!ship) return;
  const { fleets } = await ask("fleets-for", ship);
  const about = (card) => [
    card.subtitle, card.points && `${card.points} pts`, card.file,
    drafts.all().some(({ file }) => file === card.file) && "its unsaved changes will be saved too",
  ].filter(Boolean).join(" · ");
  const answer = await question(`Add ${session.view.title} to a fleet`, h("div.choices", null,
    fleets.map((card, index) => option(index, card.title, about(card))),
    option("new", "A new fleet", "Starting with this ship")), {});
  const fleet = answer === "new" ? await newFleet() : answer && (await Session.ofFile(fleets[answer].file));
  if (!fleet) return;
  fleet.document = fleets[answer]?.document ?? 0;
  await fleet.settled();
  await fleet.replace((await ask("enlist", { ...fleet.work, ...ship })).text);
  await save(fleet).finally(() => openWork(fleet.state));
}

async function newFleet() {
  const name = h("input", { type: "text", value: "New fleet", required: true, maxlength: 200 });
  const answer = question("A new fleet", labelled("Its name", name), { yes: "Make the fleet" });
  name.select();
  if (!(await answer)) return null;
  const fleet = new Session(await ask("new"));
  await fleet.edit({ action: "set", path: ["name"], value: name.value });
  return fleet;
}

/** A variant of a ship, or a fleet's next game. */
export async function startFrom(session) {
  const { kind, title } = session.view;
  const base = await savedFirst(session, kind === "ship" ? "A variant" : "The next game's fleet");
  if (base) await openNew({ based_on: base.ship, pick: base.pick, kind, title });
}

export async function share(session) {
  await session.settled();
  const { code, notes } = await ask("share", session.work);
  const link = h("input", { type: "text", readonly: true, value: new URL(`#ship=${code}`, location.href).href });
  const reach = onSite
    ? "The link holds the ship itself. Whoever opens it gets a copy."
    : "The link holds the ship itself, but this address works only on your computer. Put the part from # on after the address of your club's site.";
  const answer = question(`Share ${session.view.title}`, [h("p", null, reach), labelled("Link", link), bullets(notes, "warning")],
    navigator.clipboard ? { copy: "Copy the link" } : {}, { leave: "Close" });
  link.select();
  if (await answer) await navigator.clipboard.writeText(link.value).then(() => toast("The link is copied."));
}
