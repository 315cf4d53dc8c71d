// @ts-check
// Marks that are stored but have no sure place on this sheet. Each waits until the player answers.

import { total } from "./tablet-marks.js";
import { releasedDamage, releasedLogs, releasedStores } from "./tablet-released.js";
import { looksAlike } from "./tablet-roster.js";

/** @typedef {import("./tablet-marks.js").GameMarks} Game */
/** @typedef {import("./tablet-marks.js").ShipMarks} Target */
/** @typedef {import("./tablet-marks.js").Mark} OfferedMark */
/**
 * @typedef {object} Offer
 * @property {string} words Whose marks they are, and why they are not shown.
 * @property {Target[]} ships Those that may take them; the likeliest is first.
 * @property {(ship: Target) => OfferedMark[]} marksFor
 * @property {(wasTaken: boolean) => void} close
 * @property {boolean} isOwn They are this game's, so that to refuse them is to discard them.
 * @property {boolean} isLikely
 */

/**
 * @param {Game} game
 * @param {(ship: Target) => boolean} isLikely
 */
const likeliestFirst = (game, isLikely) => [...new Set([...game.ships.filter(isLikely), ...game.ships])];

/**
 * @param {Game} game
 * @returns {Offer[]}
 */
function ownOffers(game) {
  /** @type {(words: string, ships: Target[], entries: import("./tablet-store.js").Entry[]) => Offer} */
  const offer = (words, ships, entries) => {
    const marksFor = () => entries.map((entry) => entry.value);
    return { words, ships, marksFor, close: () => game.discard(entries), isOwn: true, isLikely: true };
  };
  const changed = game.ships.map((ship) => offer(`${ship.data.title} has changed, and these marks no longer fit:`, [ship], ship.misfits()));
  const gone = (game.data.isWhole ? game.absent : []).map((old) => {
    const ships = likeliestFirst(game, (ship) => ship.data.position === old.position);
    return offer(`${old.title} is no longer in the fleet under that name, and had these marks:`, ships, game.entriesOf(old.id));
  });
  return [...changed, ...gone];
}

/** @param {Game} game */
export const hasUnplacedMarks = (game) => ownOffers(game).some((offer) => offer.marksFor(offer.ships[0]).some((mark) => "run" in mark));

/**
 * From another game of much the same ships, such as this fleet before it was renamed or its file moved.
 * @param {Game} game
 * @param {Game[]} onThePage
 * @returns {Offer[]}
 */
function offersOfLikeGames(game, onThePage) {
  const { store, data } = game;
  const rosters = store.where((entry) => entry.field === "roster" && !onThePage.some((each) => each.data.id === entry.game));
  return rosters
    .filter(({ value }) => value.game === data.game && looksAlike(data.ships, value.ships))
    .flatMap(({ game: other, value }) =>
      value.ships.flatMap((/** @type {import("./tablet-roster.js").Enrolled} */ old) => {
        const answer = `answered ${other} ${old.id}`;
        if (store.get(data.id, "", answer)) return [];
        return {
          words: `On another sheet, of ${value.heading}, ${old.title} has these marks:`,
          ships: likeliestFirst(game, (ship) => ship.data.title === old.title),
          marksFor: () => store.where((entry) => entry.game === other && entry.ship === old.id).map((entry) => entry.value),
          close: () => store.set(data.id, "", answer, true),
          isOwn: false,
          isLikely: true,
        };
      }));
}

/**
 * @param {Game} game
 * @param {Game[]} onThePage
 * @returns {Offer[]}
 */
function releasedOffers(game, onThePage) {
  const { store, data } = game;
  const all = onThePage.flatMap((each) => each.ships);
  return releasedStores(store).flatMap((released, number) => {
    const { name, text, lost } = released;
    const isOpen = (/** @type {number} */ at) => [data.id, ""].every((by) => store.get(by, "", `${name} ${at}`) !== text);
    if (!lost.some((_, at) => isOpen(at))) return [];
    const ships = lost.length === all.length ? all : game.ships;
    const logs = releasedLogs(released, ships);
    return lost.flatMap((figures, at) => {
      if (!isOpen(at) || (ships === all && ships[at].game !== game)) return [];
      return {
        words: `An older version's sheet (no. ${number + 1}) has these marks for ship ${at + 1} of ${lost.length}:`,
        ships: likeliestFirst(game, (ship) => ship === ships[at]),
        marksFor: (/** @type {Target} */ ship) => [...releasedDamage(figures, ship), ...logs[at]],
        close: (/** @type {boolean} */ wasTaken) => store.set(wasTaken ? "" : data.id, "", `${name} ${at}`, text),
        isOwn: false,
        isLikely: Math.abs(lost.length - ships.length) <= 1,
      };
    });
  });
}

/**
 * @param {string} tag
 * @param {{ onclick?: () => void, open?: boolean }} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** @param {OfferedMark} mark */
function inWords(mark) {
  if (!("run" in mark)) return `${mark.name}: ${mark.written === true ? "ticked" : mark.written}`;
  const lost = total(mark.lost);
  return `${mark.name}: ${lost ? `${lost} crossed off` : "repaired"}`;
}

/**
 * Shows a game's offers over its ships.
 * @param {Game} game
 * @param {Game[]} onThePage
 * @param {(work: () => void) => void} change Does work on the marks, and shows the result.
 */
export function showOffers(game, onThePage, change) {
  const offers = [...ownOffers(game), ...offersOfLikeGames(game, onThePage), ...releasedOffers(game, onThePage)]
    .filter((offer) => offer.marksFor(offer.ships[0]).length);
  const panel = /** @type {HTMLElement} */ (game.main.querySelector(".offers"));
  const wasOpen = panel.querySelector("details")?.open;

  /** @param {Offer} offer */
  function section(offer) {
    const marks = offer.marksFor(offer.ships[0]);
    const choice = document.createElement("select");
    choice.append(...offer.ships.map(({ data }) => new Option(`${data.number} ${data.title}`)));
    choice.setAttribute("aria-label", "The ship to put them on");
    const take = () => {
      const ship = offer.ships[choice.selectedIndex];
      const own = offer.marksFor(ship);
      offer.close(true);
      ship.take(own);
    };
    const hasChoice = offer.ships.length > 1;
    const canTake = !offer.isOwn || hasChoice || marks.some((mark) => offer.ships[0].fitted(mark));
    return element("section", {},
      element("p", {}, offer.words),
      element("ul", {}, ...marks.map((mark) => element("li", {}, inWords(mark)))),
      canTake ? element("button", { onclick: () => change(take) }, hasChoice ? "Put them on" : "Put them back") : "",
      hasChoice ? choice : "",
      element("button", { onclick: () => change(() => offer.close(false)) }, offer.isOwn ? "Discard them" : "Not this fleet's"));
  }

  const others = offers.filter((offer) => !offer.isOwn);
  const refuseAll = () => change(() => others.forEach((offer) => offer.close(false)));
  panel.replaceChildren(
    offers.length
      ? element("details", { open: wasOpen ?? offers.some((offer) => offer.isLikely) },
        element("summary", {}, "Earlier marks are kept that this sheet does not show"),
        ...offers.map(section),
        others.length > 1 ? element("button", { onclick: refuseAll }, "No other sheet's marks are this fleet's") : "")
      : "");
}
