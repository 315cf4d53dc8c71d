// Saving, joining a fleet and sharing, with the questions that each may raise.

import { bullets, labelled, option, question, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { openNew, openWork } from "./places.js";
import { ask, CHANGED_ON_DISK, onSite, Refusal } from "./server.js";
import { Session } from "./session.js";
import { drafts } from "./storage.js";
import { warnOfErrors, warnOfNewFile } from "./users.js";

let saving = null; // a second press waits for the first, so as not to make a second file

/** Gives whether the work is now saved. */
export async function save(session) {
  if (saving) return (await saving) && (!session.unsaved || save(session));
  return (saving = saveOnce(session).finally(() => (saving = null)));
}

async function saveOnce(session) {
  const saveAs = (how) => session.save(how).catch((fault) => {
    if (fault.status === CHANGED_ON_DISK) return fault;
    throw new Refusal(`Not saved: ${fault.message}\nYour work is still on this page, and Download has the file itself.`, fault.status);
  });
  let saved = await saveAs();
  while (saved instanceof Refusal) {
    await session.catchUp();
    const how = session.disk === "changed" || session.takesBack ? await whichVersion(saved) : undefined;
    if (how === "theirs") await session.reread();
    if (how === "theirs" || how === "") return false;
    saved = await saveAs(how);
  }
  toast(`Saved ${saved.file}${onSite ? " in this browser" : ""}`);
  const warned = saved.usual_name && warnOfNewFile(saved.file, { former: saved.former, usual: saved.usual_name });
  Promise.allSettled([warned, warnOfErrors(saved.file)]);
  return true;
}

function whichVersion(fault) {
  const choices = { copy: "Save mine as a copy", theirs: "Load the other version", replace: "Replace it" };
  const advice = "Nothing was overwritten. If you load the other version, Undo brings yours back. If you replace it, it goes to Deleted files.";
  return question(fault.message, h("p", null, advice), choices);
}

/** Back to the file as it is saved, or off the page if there is no file. */
export async function discard(session) {
  await session.catchUp();
  if (session.file && session.disk !== "gone") {
    await session.reread();
    return toast(`${session.file} is as it was last saved. Undo brings your changes back.`, { kind: "note" });
  }
  const warning = h("p", null, session.file ? `${session.file} is no longer in the folder.` : "It has never been saved.");
  if (!(await question(`Discard ${session.view?.title || "this file"}?`, warning, { yes: "Discard" }))) return;
  session.abandon();
  location.hash = "";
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
  await session.settled();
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
