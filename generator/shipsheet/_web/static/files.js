// Renaming, duplicating and deleting files. Each can be undone.

import { labelled, option, question, toast } from "./dialogs.js";
import { h, plural } from "./dom.js";
import { announce } from "./moves.js";
import { ask } from "./server.js";
import { dependants, namersInWords, offerToRepoint, usersOf, warningList, warnOfGatherers, warnOfNewFile } from "./users.js";

const stemOf = (file) => file.split("/").at(-1).replace(/\.[^.]*$/, "");

/** Asks for a change to the folder, and has the page look at it again. */
export const change = (route, body) => ask(route, body).finally(() => dispatchEvent(new Event("fileschange")));

export const fileOptions = () => [
  option("rename", "Rename…", "Change the file's name, here and in the files that use it"),
  option("duplicate", "Duplicate", "Save a copy of the file beside it"),
  option("delete", "Delete…", "It can be brought back"),
];

/** `session` is given if the file is open. */
export async function actOnFile(answer, file, session) {
  await { rename, duplicate, delete: remove }[answer]?.(file, session);
}

async function rename(file, session) {
  await session?.settled();
  const users = await usersOf(file);
  const name = h("input", { type: "text", value: stemOf(file), required: true, maxlength: 100 });
  const namers = namersInWords(users);
  const answer = question(`Rename ${file}`, [
    labelled("File name", name),
    warningList("These files use it, and will be changed to use the new name:", namers),
    users.was_deleted && namers.length > 0 && h("p.warning", null, `Deleted files has another ${file}. If any of them should use that one, bring it back first.`),
  ], { yes: "Rename" });
  name.select();
  if (!(await answer) || name.value === stemOf(file)) return;
  const renamed = await move({ file, name: name.value });
  if (renamed) toast(`Renamed ${file} to ${renamed}`, { undo: () => move({ file: renamed, name: stemOf(file), exact: true }) });
}

/** Gives the new name, unless the user thinks better of it. */
async function move(request) {
  const { file: wanted } = await ask("new-name", request);
  const gained = warningList(`These files name ${wanted} already, and would use this one in its place:`, namersInWords(await usersOf(wanted)));
  if (gained && !(await question(`Rename ${request.file} to ${wanted}?`, gained, { yes: "Rename" }))) return null;
  const { gathering } = await usersOf(request.file);
  const { file: to } = await ask("rename", request);
  await announce({ kind: "renamed", from: request.file, to });
  warnOfGatherers(to, gathering, (await usersOf(to)).gathering);
  return to;
}

async function duplicate(file, session) {
  await session?.settled();
  const text = session?.unsaved ? session.text : null;
  const { file: copy } = await change("duplicate", { file, text });
  const undo = async () => (dependants(await usersOf(copy)).length ? remove(copy) : putAway(copy));
  toast(`Saved a copy as ${copy}${text ? ", with the unsaved changes" : ""}`, { undo });
  await warnOfNewFile(copy, {});
}

async function remove(file, session) {
  await session?.settled();
  const users = dependants(await usersOf(file));
  const body = [
    warningList(`It is used by ${plural(users.length, "file")}, which will lack it or have errors:`, users),
    h("p", null, "All that the file holds goes to Deleted files on the first page, and can be brought back from there."),
  ];
  if (!(await question(`Delete ${file}?`, body, { yes: "Delete" }))) return;
  const id = await putAway(file);
  if (session?.isShown) location.hash = "";
  toast(`Deleted ${file}`, { undo: () => restore(id) });
}

async function putAway(file) {
  const { id } = await ask("delete", { file });
  await announce({ kind: "deleted", from: file, id });
  return id;
}

export async function restore(id) {
  const { file, was, has_errors: hasErrors } = await ask("restore", { id });
  await announce({ kind: "restored", id, to: file });
  if (hasErrors) toast(`Brought back as ${file}, which has errors.`, { kind: "warning" });
  else toast(`Brought back as ${file}`);
  if (file === was) return;
  await offerToRepoint({ from: was, to: file }, `Another file is now called ${was}, so this one has come back as ${file}.`);
}

export async function forget({ id, file }) {
  if (await question(`Delete ${file} for good?`, h("p", null, "This cannot be undone."), { yes: "Delete for good" })) await change("forget", { id });
}
