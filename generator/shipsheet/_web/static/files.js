// Renaming, duplicating and deleting files. Each can be undone.

import { bullets, labelled, option, question, toast } from "./dialogs.js";
import { h, plural } from "./dom.js";
import { ask } from "./server.js";
import { drafts, FOLDER } from "./storage.js";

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

async function rename(file) {
  const { files: users } = await ask("users", { file });
  const name = h("input", { type: "text", value: stemOf(file), required: true, maxlength: 100 });
  const warning = users.length > 0 && [h("p.warning", null, "These files use it, and will be changed to use the new name:"), bullets(users)];
  const answer = question(`Rename ${file}`, [labelled("File name", name), warning], { yes: "Rename" });
  name.select();
  if (!(await answer) || name.value === stemOf(file)) return;
  const renamed = await move({ file, name: name.value });
  toast(`Renamed ${file} to ${renamed}`, { undo: () => move({ file: renamed, name: stemOf(file), exact: true }) });
}

const renames = new BroadcastChannel(`renames ${FOLDER}`); // to this site's other tabs
let followInThisTab;

/** `shown` gives the session that is open, if one is. */
export function followRenames(shown) {
  followInThisTab = async (rename) => {
    const session = shown();
    if (!session) return;
    await session.settled();
    const { text: before } = session;
    const { text, ...rest } = await afterRename(session, rename);
    Object.assign(session, rest);
    await session.replace(session.text === before ? text : session.text);
  };
  renames.onmessage = ({ data }) => followInThisTab(data);
}

/** Unsaved work follows: that on the file itself, and that on the files which name it. */
async function move(request) {
  const rename = { from: request.file, to: (await ask("rename", request)).file };
  renames.postMessage(rename);
  await followInThisTab(rename);
  for (const draft of drafts.all()) {
    const changes = await afterRename(draft, rename);
    if (drafts.get(draft.key)?.text === draft.text) drafts.put(draft.key, { ...draft, ...changes });
  }
  dispatchEvent(new Event("fileschange"));
  return rename.to;
}

async function afterRename(work, { from, to }) {
  const file = work.file === from ? to : work.file;
  const relinked = async (text) => text && (await ask("relink", { file, text, from, to })).text;
  const [text, saved] = [await relinked(work.text), await relinked(work.saved)];
  const now = saved !== work.saved && (await ask("open", { file }).catch(() => null));
  return { file, text, ...(now?.text === saved && { saved, version: now.version }) };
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
  // Unsaved work on it stays, but as a new file, or it would be taken for the next file of that name.
  const loose = { file: null, version: null, saved: null, disk: "same" };
  if (session?.unsaved) Object.assign(session, loose);
  for (const draft of drafts.all()) if (draft.file === file) drafts.put(draft.key, { ...draft, ...loose });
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
