// @ts-check
// Play: the tablet sheets in place, over the designer. Their result is saved as the next game's fleet.

import { complain, meanwhile, toast } from "./dialogs.js";
import { h } from "./dom.js";
import { renames } from "./moves.js";
import { addressOf } from "./places.js";
import { ask, CHANGED_ON_DISK } from "./server.js";

/** @typedef {{ settled(): Promise<unknown>, work: object }} Playable */
/** @typedef {{ title: string, game: number, text: string }} NextFleet */
/** @typedef {{ savedAs: { file: string, version: string } | null }} PlayedGame */

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

let isPlaying = false;

/**
 * The sheets get an entry in the browser's history, so Back leaves them and a reload returns to them.
 * @param {Playable} session
 */
export async function play(session) {
  if (isPlaying) return;
  isPlaying = true;
  try {
    const [address, isResumed] = [location.hash, history.state?.playing];
    await session.settled();
    const sheets = Promise.all([ask("play", session.work), import(beside("tablet.js"))]);
    const [{ html }, { showSheets }] = await meanwhile("Making the sheets…", sheets);
    if (address !== location.hash || isResumed !== history.state?.playing) return;
    if (!isResumed) history.pushState({ playing: true }, "");
    await shownUntilLeft(html, showSheets);
  } finally {
    isPlaying = false;
  }
}

/**
 * After a reload in the middle of a game.
 * @param {Playable} session
 */
export function resumePlay(session) {
  if (history.state?.playing) play(session).catch(complain);
}

/**
 * The sheets have a style sheet of their own, so they stand in a shadow tree.
 * @param {string} html Python's own, in which a user's words are already escaped.
 * @param {(root: ShadowRoot, save: (fleet: NextFleet, played: PlayedGame) => void, signal: AbortSignal) => void} showSheets
 */
async function shownUntilLeft(html, showSheets) {
  const dialog = Object.assign(document.createElement("dialog"), { id: "play" });
  const root = dialog.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  const ending = new AbortController();
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: beside("tablet.css") });
  const styled = new Promise((loaded) => (styles.onload = styles.onerror = loaded));
  dialog.setAttribute("aria-label", "Play");
  dialog.addEventListener("keydown", (event) => event.stopPropagation()); // the designer's keys rest
  root.innerHTML = html;
  root.prepend(styles);
  root.querySelector("nav")?.prepend(h("button", { onclick: () => dialog.close() }, "Leave the game"));
  for (const button of root.querySelectorAll(".save")) button.textContent = "Save for next game";
  document.body.append(dialog);
  showSheets(root, saver(), ending.signal);
  await styled;
  // Back may have been pressed while the styles loaded.
  if (history.state?.playing) {
    dialog.showModal();
    addEventListener("popstate", () => dialog.close(), { signal: ending.signal });
    await new Promise((closed) => dialog.addEventListener("close", closed));
  }
  ending.abort();
  dialog.remove();
  if (history.state?.playing) history.back();
}

/** Saving a game again replaces the file that it made, unless that has been changed since. */
function saver() {
  /** @type {Promise<unknown>} */
  let last = Promise.resolve();
  const earlierRenames = renames.length;

  /**
   * @param {NextFleet} fleet
   * @param {PlayedGame} played
   */
  async function save({ title, game, text }, played) {
    for (const { from, to } of renames.slice(earlierRenames)) [text] = (await ask("relink", { texts: [text], from, to })).texts;
    const asNew = { text, title: `${title.replace(/, game \d+$/, "")} game ${game}` };
    const saved = await ask("save", { ...asNew, ...played.savedAs }).catch((fault) => {
      if (fault.status !== CHANGED_ON_DISK) throw fault;
      return ask("save", asNew);
    });
    const { file, version } = saved;
    played.savedAs = { file, version };
    const offer = { words: "Open it", act: () => (location.hash = addressOf(saved)) };
    // A picture or the house rules may have been moved on disk, or deleted, since the sheets were made.
    const { printable } = await ask("view", { file, text });
    if (printable) toast(`Saved ${file}, the fleet for game ${game}`, { offer });
    else toast(`Saved ${file}, but it has errors. If a file that it names has moved, leave the game, press Play and save again.`, { kind: "warning", offer });
  }

  return (/** @type {NextFleet} */ fleet, /** @type {PlayedGame} */ played) => (last = last.then(() => save(fleet, played)).catch(complain));
}
