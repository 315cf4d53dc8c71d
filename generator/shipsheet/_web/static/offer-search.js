// @ts-check
// Which offers a search means, and which list Ctrl+K adds to.

import { matches } from "./dom.js";

/**
 * @typedef {{title: string, group: string, hint?: string, words?: string}} Offer
 * @typedef {{id: string, widget?: string, path: (string | number)[], blank?: string, fields?: Control[], rows?: Control[]}} Control
 */

/**
 * Those that have the search for a name come first, and those that have it only in another id last.
 * @param {string} search
 * @param {Offer[]} offers
 */
export function byName(search, offers) {
  const typed = search.trim().toLowerCase();
  /** @param {Offer} offer */
  function rank({ title, words = "" }) {
    if (title.toLowerCase() === typed || words.split(" ").includes(typed.replaceAll(" ", "-"))) return 0;
    if (title.toLowerCase().startsWith(typed)) return 1;
    return matches(search, title) ? 2 : 3;
  }
  if (!typed) return offers;
  return offers.filter((offer) => matches(search, `${offer.title} ${offer.words ?? ""}`)).sort((a, b) => rank(a) - rank(b));
}

/**
 * @param {string} search
 * @param {Offer[]} offers
 */
export const byPurpose = (search, offers) =>
  offers.filter((offer) => matches(search, `${offer.title} ${offer.group} ${offer.hint ?? ""}`));

/**
 * The outermost list with something to choose from. Of a scenario's sides, it is the focused one's.
 * @param {Control[]} controls
 * @param {string} focusedId
 * @returns {Control | undefined}
 */
export function mainList(controls, focusedId) {
  const open = controls.filter(({ path }) => path[0] !== "remove" && path[0] !== "change");
  const list = open.find(({ widget, blank }) => widget === "list" && !blank);
  if (list || !open.length) return list;
  const inner = open.flatMap(({ fields = [], rows = [] }) => [...fields, ...rows]);
  const focused = inner.filter(({ id, path }) => path[0] === "sides" && path.length === 2 && `${focusedId}.`.startsWith(`${id}.`));
  return mainList(focused, focusedId) ?? mainList(inner, focusedId);
}
