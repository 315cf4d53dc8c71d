// @ts-check
// The marks that a sheet of release 0.1.0 stored. They are only read, so that such a sheet keeps them.
// That sheet knew a ship by its place, a system by its slot, and a log's box by counting all the page's.

import { parsed } from "./tablet-store.js";

/** @typedef {import("./tablet-marks.js").ShipMarks} SheetOfAShip */
/** @typedef {import("./tablet-marks.js").Mark} AnyMark */
/** @typedef {{ name: string, text: string, lost: Record<string, number>[], log: Record<string, string | boolean> }} Released */

const MOST_TURNS = 99;

/**
 * @param {import("./tablet-store.js").MarkStore} store
 * @returns {Released[]}
 */
export function releasedStores(store) {
  return store
    .items((name) => /^shipsheet-[0-9a-f]{16}$/.test(name))
    .map(([name, text]) => ({ name, text, lost: parsed(text)?.lost, log: parsed(text)?.log ?? {} }))
    .filter(({ lost }) => Array.isArray(lost));
}

/**
 * One of its ships' damage, as marks on this ship. What follows from a loss was stored too.
 * @param {Record<string, number>} figures By slot, as in `pds:2`; `~` was a countdown.
 * @param {SheetOfAShip} ship
 * @returns {AnyMark[]}
 */
export function releasedDamage(figures, ship) {
  const { lists, runs, follows } = ship.data;
  /** @type {Record<string, number>} */
  const lost = {};
  /** @type {AnyMark[]} */
  const marks = [];
  for (const [slot, figure] of Object.entries(figures ?? {})) {
    const [key, place] = slot.split(":");
    const system = key === "~" ? `countdown:${place}` : lists[key]?.[Number(place)];
    const run = runs.find((each) => each.systems.includes(system));
    if (run && figure <= run.sizes[run.systems.indexOf(system)]) lost[system] = figure;
    else if (figure) {
      const name = `${key === "~" ? "countdown" : key} ${Number(place) + 1}`;
      marks.push({ name, run: slot, lost: [figure], sizes: [figure], start: [0] });
    }
  }
  for (const other of ship.finished(lost).flatMap((system) => Object.keys(follows[system] ?? {}))) delete lost[other];
  for (const run of runs.filter(({ systems }) => systems.some((system) => system in lost))) {
    const mark = ship.damageMark(run, run.systems.map((system) => lost[system] ?? ship.data.lost[system] ?? 0));
    if (String(mark.lost) !== String(mark.start)) marks.push(mark);
  }
  return marks;
}

/**
 * The boxes of a ship's log, had its game lasted so many turns. Columns that the release lacked are left out.
 * @param {SheetOfAShip} ship
 * @param {number} turns
 */
function logBoxes(ship, turns) {
  const [start, first] = [...(ship.row?.querySelectorAll("td") ?? [])].map((cell) =>
    [...cell.querySelectorAll("input")].filter((input) => !("uncounted" in input.dataset)),
  );
  const box = (/** @type {HTMLInputElement} */ input, turn = 1) => {
    const { name, field } = ship.writtenMark(input, "");
    const inTurn = (/** @type {string} */ words) => words.replace(/(, \p{L}+) 1\b/u, `$1 ${turn}`);
    return { name: inTurn(name), field: inTurn(field), isTick: input.type === "checkbox" };
  };
  const later = Array.from({ length: turns }, (_, at) => (first ?? []).map((input) => box(input, at + 1)));
  return [...(start ?? []).map((input) => box(input)), ...later.flat()];
}

/**
 * Each of its ships' logs, if they were like these ships'. The turns were not stored, so the
 * number is taken under which every tick falls on a box to tick. With none, the words stand alone.
 * @param {Released} released
 * @param {SheetOfAShip[]} ships
 * @returns {AnyMark[][]}
 */
export function releasedLogs({ lost, log }, ships) {
  const entries = Object.entries(log);
  const likeOnes = lost.map((_, at) => ships[Math.min(at, ships.length - 1)]);
  /** @type {AnyMark[][]} */
  const logs = lost.map(() => []);
  const counts = [ships[0].game.data.turns, 8, ...Array.from({ length: MOST_TURNS }, (_, at) => at + 1)];
  for (const turns of entries.length ? counts : []) {
    const boxes = likeOnes.flatMap((ship, at) => logBoxes(ship, turns).map((box) => ({ ...box, at })));
    if (!entries.every(([place, written]) => boxes[Number(place)]?.isTick === (typeof written === "boolean"))) continue;
    for (const [place, written] of entries.filter(([, each]) => each)) {
      const { name, field, at } = boxes[Number(place)];
      logs[at].push({ name, field, written });
    }
    return logs;
  }
  for (const [place, written] of entries.filter(([, each]) => each)) {
    logs[0]?.push({ name: `Log box ${Number(place) + 1}`, field: place, written });
  }
  return logs;
}

/**
 * Where a store is that of these very ships, and they have no marks yet, it is taken over unasked.
 * @param {import("./tablet-store.js").MarkStore} store
 * @param {SheetOfAShip[]} all The page's ships.
 */
export function takeOverReleased(store, all) {
  for (const released of releasedStores(store)) {
    const ships = all.filter((ship) => ship.data.released?.store === released.name);
    ships.sort((one, other) => Number(one.data.released?.at) - Number(other.data.released?.at));
    const isNew = released.lost.every((_, at) => store.get("", "", `${released.name} ${at}`) === null);
    if (ships.length !== released.lost.length || !isNew) continue;
    if (ships.some((ship) => ship.game.entriesOf(ship.id).length)) continue;
    const logs = ships.length ? releasedLogs(released, ships) : [];
    ships.forEach((ship, at) => {
      ship.take([...releasedDamage(released.lost[at], ship), ...logs[at]]);
      store.set("", "", `${released.name} ${at}`, released.text);
    });
  }
}
