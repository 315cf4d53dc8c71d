// @ts-check
// When a file moves, all that this browser holds follows it: each tab's text, the drafts, and
// every step that they can undo. Python sees to the folder and the deleted files.

import { ask } from "./server.js";
import { drafts, FOLDER } from "./storage.js";
import { rewrittenSteps, stepsIn } from "./undo-history.js";

/**
 * A file is renamed; or its name is `repointed` to another file, for some `users` only; or it is
 * deleted, or brought back.
 * @typedef {{ kind: "renamed", from: string, to: string }
 *   | { kind: "repointed", from: string, to: string, users: string[] }
 *   | { kind: "deleted", from: string, id: string }
 *   | { kind: "restored", id: string, to: string }} Move
 */

/**
 * @typedef {import("./undo-history.js").Stored & {
 *   file: string | null, title?: string, text: string, saved: string | null, waiting?: unknown[],
 *   deleted?: { id: string, file: string } | null, disk?: string, untouched?: boolean }} Work
 */

/**
 * Where some work is held. It may change, or go, between one `read` and the next.
 * @typedef {{ read: () => Work | null, write: (changes: Partial<Work>) => void }} Holder
 */

const otherTabs = new BroadcastChannel(`moves ${FOLDER}`);

/** @type {(follow: (holder: Holder) => Promise<void>) => unknown} */
let withShownWork = () => null;

/** @type {{ from: string, to: string }[]} Each since this page was opened, in whichever tab. */
export const renames = [];

/** @param {Move} move */
function followInThisTab(move) {
  if (move.kind === "renamed") renames.push(move);
  return withShownWork((holder) => follow(holder, move));
}

/** @param {typeof withShownWork} lend gives the open session's work, if there is any, to a function */
export function followMoves(lend) {
  withShownWork = lend;
  otherTabs.onmessage = ({ data }) => followInThisTab(data);
}

/** @param {Move} move which Python has made */
export async function announce(move) {
  otherTabs.postMessage(move);
  await followInThisTab(move);
  for (const { key } of drafts.all()) {
    await follow({ read: () => drafts.get(key), write: (changes) => drafts.put(key, { ...drafts.get(key), ...changes }) }, move);
  }
  dispatchEvent(new Event("fileschange"));
}

/**
 * @param {Holder} holder
 * @param {Move} move
 */
async function follow(holder, move) {
  const work = holder.read();
  if (!work) return;
  if (move.kind === "renamed") {
    if (work.file === move.from) holder.write({ file: move.to });
    await relink(holder, move);
  } else if (move.kind === "repointed") {
    const names = [work.file ?? (work.title || "Untitled"), work.deleted?.id];
    if (move.users.some((user) => names.includes(user))) await relink(holder, move);
  } else if (move.kind === "deleted") {
    if (work.file === move.from) holder.write(withoutItsFile(work, move));
  } else if (work.deleted?.id === move.id) {
    holder.write({ file: move.to, deleted: null, disk: "same" });
  }
}

/**
 * Unsaved work stays as a new file, or it would be taken for the next file of that name. Other
 * work needs no draft, since its text is among the deleted files.
 * @param {Work} work
 * @param {{ from: string, id: string }} move
 */
function withoutItsFile(work, { from, id }) {
  const deleted = { id, file: from };
  const isChanged = work.text !== work.saved || Boolean(work.waiting?.length);
  return isChanged ? { deleted, file: null, disk: "same" } : { deleted, untouched: true };
}

/**
 * Typing goes on meanwhile, so nothing is written until Python has seen every text.
 * @param {Holder} holder
 * @param {{ from: string, to: string }} move
 */
async function relink(holder, { from, to }) {
  /** @type {Map<string, string>} */
  const relinked = new Map();
  for (let work = holder.read(); work; work = holder.read()) {
    const [past, future] = [stepsIn(work.past), stepsIn(work.future)];
    const all = [work.text, work.saved ?? work.text, ...[...past, ...future].map((step) => step.text)];
    const texts = [...new Set(all)].filter((text) => !relinked.has(text));
    if (texts.length) {
      const answer = await ask("relink", { file: work.file ?? work.deleted?.file, texts, from, to });
      texts.forEach((text, index) => relinked.set(text, answer.texts[index]));
      continue;
    }
    /** @param {string} text */
    const rewrite = (text) => relinked.get(text) ?? text;
    if (all.every((text) => rewrite(text) === text)) return;
    return holder.write({
      text: rewrite(work.text),
      saved: work.saved && rewrite(work.saved),
      past: rewrittenSteps(past, work.text, rewrite),
      future: rewrittenSteps(future, work.text, rewrite),
    });
  }
}
