// @ts-check
// The files that use a file: finding them, warning of them, and having them use another.

import { bullets, question, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { announce } from "./moves.js";
import { ask, askWhenIdle } from "./server.js";
import { drafts } from "./storage.js";

/**
 * @typedef {{ files: string[], gathering: string[], indirect: string[], unsaved: string[],
 *   deleted: { id: string, file: string }[], was_deleted: boolean }} Users
 */

/**
 * @param {string} file
 * @returns {Promise<Users>}
 */
export function usersOf(file, asking = ask) {
  const unsaved = drafts.all().filter((draft) => draft.file !== file);
  return asking("users", { file, unsaved: unsaved.map((draft) => ({ file: draft.file, title: draft.title, text: draft.text })) });
}

/**
 * All that has the file's name in its text, wherever that is kept.
 * @param {Users} users
 */
export const namers = ({ files, unsaved, deleted }) => [
  ...files.map((file) => ({ id: file, words: file })),
  ...unsaved.filter((name) => !files.includes(name)).map((name) => ({ id: name, words: `${name} (unsaved)` })),
  ...deleted.map(({ id, file }) => ({ id, words: `${file} (deleted)` })),
];

/** @param {Users} users */
export const namersInWords = (users) => namers(users).map(({ words }) => words);

/**
 * What deleting the file would spoil.
 * @param {Users} users
 */
export const dependants = (users) => [
  ...namersInWords({ ...users, deleted: [] }),
  ...users.gathering.map((file) => `${file} (by a folder or a wildcard)`),
  ...users.indirect.map((file) => `${file} (through another file)`),
];

/**
 * A fleet that names a folder or a wildcard gains and loses ships as their files come and go.
 * @param {string} file
 * @param {string[]} before the fleets that took it in that way, under its old name
 * @param {string[]} after
 */
export function warnOfGatherers(file, before, after) {
  const lines = [
    ...before.filter((fleet) => !after.includes(fleet)).map((fleet) => `${fleet} no longer has ${file}, which does not fit its wildcard.`),
    ...after.filter((fleet) => !before.includes(fleet)).map((fleet) => `${fleet} now has ${file} too, by a folder or a wildcard.`),
  ];
  if (lines.length) toast(lines.join("\n"), { kind: "warning" });
}

/**
 * Asks which of the files that name `from` should use `to` instead, and changes those.
 * @param {{ from: string, to: string }} files
 * @param {string} why
 */
export async function offerToRepoint({ from, to }, why) {
  const choices = namers(await usersOf(from)).filter(({ id }) => id !== to)
    .map(({ id, words }) => ({ id, words, box: /** @type {HTMLInputElement} */ (h("input", { type: "checkbox", checked: true })) }));
  if (!choices.length) return;
  const ticks = h("div.choices", null, choices.map(({ words, box }) => h("label.tick", null, box, words)));
  const body = [h("p.warning", null, why), h("p", null, `These name ${from}. Those that are ticked will use ${to} instead.`), ticks];
  if (!(await question(`Which should use ${to}?`, body, { yes: `Use ${to}` }, { leave: "Change none" }))) return;
  const users = choices.filter(({ box }) => box.checked).map(({ id }) => id);
  await ask("repoint", { from, to, users });
  await announce({ kind: "repointed", from, to, users });
  await warnOfErrors(to);
}

/**
 * A new name or price may spoil a fleet that is not in sight, and a scenario with it.
 * @param {string} file
 */
export async function warnOfErrors(file) {
  const { with_errors: broken, unsure } = await askWhenIdle("troubled-users", { file });
  if (broken.length) toast(`${file} is used by ${broken.join(", ")}, which ${broken.length > 1 ? "have" : "has"} errors.`, { kind: "warning" });
  if (unsure.length) toast(`In ${unsure.join(", ")}, a loss or damage may now be on the wrong ship. Its warning says which.`, { kind: "warning" });
}

/**
 * Other files may name a new one already, or name the one that it was meant to stand for.
 * @param {string} file
 * @param {{ former?: string, usual?: string }} names that it had, and that its title would give it
 */
export async function warnOfNewFile(file, { former, usual }) {
  if (file === former) return;
  const own = await usersOf(file, askWhenIdle);
  const gained = namersInWords(own);
  warnOfGatherers(file, [], own.gathering);
  if (gained.length) toast(`${file} was already named by ${gained.join(", ")}, which will now use this file.`, { kind: "warning" });
  const from = former ?? usual;
  if (!from || from === file) return;
  const users = await usersOf(from, askWhenIdle);
  if (!namers(users).length || !(former || users.was_deleted)) return;
  const why = `${from} is still named by ${namersInWords(users).join(", ")}, which will not use ${file}.`;
  toast(why, { kind: "warning", offer: { words: "Change…", act: () => offerToRepoint({ from, to: file }, why) } });
}

/**
 * @param {string} words
 * @param {string[]} lines
 */
export const warningList = (words, lines) => lines.length > 0 && [h("p.warning", null, words), bullets(lines)];
