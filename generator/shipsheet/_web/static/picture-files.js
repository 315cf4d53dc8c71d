// @ts-check
// The folder's pictures: on the first page, to rename or delete, and in a form, to use again.

import { option, question, toast } from "./dialogs.js";
import { grid, h, iconButton, matches, plural } from "./dom.js";
import { actOnFile, change, fileOptions } from "./files.js";
import { portrait } from "./pictures.js";
import { ask } from "./server.js";
import { dependants, usersOf, warningList } from "./users.js";

/**
 * @typedef {{ file: string, name: string, bytes: number, stamp: string }} PictureCard
 * @typedef {{ file: string | null, settled: () => Promise<unknown>, edit: (edit: object) => Promise<unknown> }} Editing
 */

/** @param {PictureCard} picture */
const thumbnail = ({ file, stamp }) => portrait({ picture: file, stamp });

/** @param {PictureCard} picture */
const sizeOf = ({ bytes }) => (bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/**
 * For the first page. Nothing, if there are none.
 * @param {PictureCard[]} pictures
 * @param {string} search
 */
export function pictureList(pictures, search) {
  const found = pictures.filter(({ file }) => matches(search, file));
  if (!found.length) return null;
  return h("section", { "aria-label": "Pictures" }, h("h3", null, "Pictures"), grid(found, pictureCard));
}

/** @param {PictureCard} picture */
function pictureCard(picture) {
  const onclick = () => askWhatToDo(picture.file);
  return h("div.with-button", null,
    h("button.card", { onclick }, thumbnail(picture), h("span", null, picture.file), h("small", null, sizeOf(picture))),
    iconButton("more", `Rename, duplicate or delete ${picture.file}`, { onclick }));
}

/** @param {string} file */
async function askWhatToDo(file) {
  const users = dependants(await usersOf(file));
  const answer = await question(file, [
    h("p", null, users.length ? `Used by ${users.join(", ")}.` : "No ship, fleet or rules file uses it."),
    h("div.choices", null, fileOptions(), option("erase", "Delete for good…", "This frees its space at once", {})),
  ], {});
  await (answer === "erase" ? erase(file) : actOnFile(answer, file, undefined));
}

/** @param {string} file */
async function erase(file) {
  const users = dependants(await usersOf(file));
  const body = [
    warningList(`It is used by ${plural(users.length, "file")}, which will have errors without it:`, users),
    h("p", null, "This cannot be undone."),
  ];
  if (!(await question(`Delete ${file} for good?`, body, { yes: "Delete for good" }))) return;
  await change("erase-picture", { file });
  toast(`Deleted ${file}`);
}

/**
 * Has the open file use a picture that is already in the folder.
 * @param {Editing} session
 * @param {{ path: (string | number)[], value: string, label: string }} spec
 */
export async function chooseSavedPicture(session, { path, value, label }) {
  await session.settled();
  /** @type {{ pictures: PictureCard[] }} */
  const { pictures } = await ask("pictures", { file: session.file });
  const tiles = pictures.map((picture) =>
    h("button.tile", { value: picture.name, "aria-pressed": String(picture.name === value), style: "text-transform: none; white-space: normal" },
      thumbnail(picture), picture.file));
  const body = tiles.length ? h("div.tiles", null, tiles) : h("p", null, "There are none yet. Press File…, or drop a picture on the page.");
  const name = await question(`Choose a saved picture as the ${label.toLowerCase()}`, body, {}, { wide: tiles.length > 0 });
  if (name) await session.edit({ action: "set", path, value: name });
}
