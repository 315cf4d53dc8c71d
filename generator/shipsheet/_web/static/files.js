// Renaming, duplicating and deleting files. Each can be undone.

import { bullets, labelled, option, question, toast } from "./dialogs.js";
import { h, plural } from "./dom.js";
import { ask } from "./server.js";
import { drafts } from "./storage.js";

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
  const { files: users } = await ask("users", { file });
  const name = h("input", { type: "text", value: stemOf(file), required: true, maxlength: 100 });
  const warning = users.length > 0 && [h("p.warning", null, "These files use it, and will be changed to use the new name:"), bullets(users)];
  const answer = question(`Rename ${file}`, [labelled("File name", name), warning], { yes: "Rename" });
  name.select();
  if (!(await answer) || name.value === stemOf(file)) return;
  const renamed = await move(file, name.value, session);
  toast(`Renamed ${file} to ${renamed}`, { undo: () => move(renamed, stemOf(file), session) });
}

/** Unsaved work follows its file. */
async function move(file, name, session) {
  const { file: renamed } = await ask("rename", { file, name });
  for (const draft of drafts.all()) if (draft.file === file) drafts.put(draft.key, { ...draft, file: renamed });
  if (session?.isShown) session.file = renamed;
  dispatchEvent(new Event("fileschange"));
  return renamed;
}

async function duplicate(file, session) {
  const { file: copy } = await change("duplicate", { file });
  const without = session?.unsaved ? ", without the unsaved changes" : "";
  toast(`Saved a copy as ${copy}${without}`, { undo: () => change("delete", { file: copy }) });
}

async function remove(file, session) {
  const { files: users } = await ask("users", { file });
  const body = [
    users.length > 0 && [h("p.warning", null, `It is used by ${plural(users.length, "file")}, which will have errors without it:`), bullets(users)],
    h("p", null, "All that the file holds goes to Deleted files on the first page, and can be brought back from there."),
  ];
  if (!(await question(`Delete ${file}?`, body, { yes: "Delete" }))) return;
  const { id } = await ask("delete", { file });
  if (session?.isShown) location.hash = "";
  else dispatchEvent(new Event("fileschange"));
  toast(`Deleted ${file}`, { undo: () => restore(id) });
}

export async function restore(id) {
  toast(`Brought back as ${(await change("restore", { id })).file}`);
}

export async function forget({ id, file }) {
  if (await question(`Delete ${file} for good?`, h("p", null, "This cannot be undone."), { yes: "Delete for good" })) await change("forget", { id });
}
