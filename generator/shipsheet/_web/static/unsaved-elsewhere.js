// @ts-check
// A fleet or a scenario is made from the saved files that it names, so their unsaved work is said.

import { askWhenIdle } from "./server.js";
import { drafts } from "./storage.js";

/** @typedef {{ file: string | null, work: object }} OpenFile */

/**
 * The files that this one uses, at any remove, which have unsaved changes in this browser.
 * @param {OpenFile} session
 * @returns {Promise<string[]>}
 */
export async function unsavedElsewhere(session) {
  const changed = drafts.all().filter(({ file, text, saved }) => file && file !== session.file && text !== saved).map(({ file }) => file);
  if (!changed.length) return [];
  /** @type {{ files: string[] }} */
  const { files } = await askWhenIdle("uses", session.work).catch(() => ({ files: [] }));
  return files.filter((file) => changed.includes(file));
}

/** @param {string} file */
export const unsavedInWords = (file) => `${file} has unsaved changes. Until they are saved, they are not shown, printed or played here.`;
