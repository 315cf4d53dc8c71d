// @ts-check
// One game's marks, by ship, and then by system or by turn. What they mean comes with the page, as data.

import { enrolled } from "./tablet-roster.js";

/** @typedef {import("./tablet-store.js").MarkStore} Store */
/** @typedef {{ id: string, name: string, systems: string[], sizes: number[] }} BoxRun */
/**
 * @typedef {object} ShipData
 * @property {string} title
 * @property {string} design
 * @property {number} number
 * @property {number} position
 * @property {boolean} hasOwnName
 * @property {number} fixedNumber
 * @property {string} squadron
 * @property {Record<string, number>} lost At the start of the game, by system.
 * @property {Record<string, string[]>} lists The systems under each key of a fleet file's `damage`.
 * @property {Record<string, Record<string, number>>} follows What goes with a system.
 * @property {BoxRun[]} runs
 * @property {Record<string, string>} rows What to say when a row is finished.
 * @property {string} line
 * @property {{ store: string, at: number } | null} released
 */
/**
 * @typedef {object} FleetData
 * @property {string} name
 * @property {string} heading
 * @property {string} id
 * @property {number} game
 * @property {number} turns
 * @property {boolean} isWhole
 * @property {string} head
 * @property {ShipData[]} ships
 */
/** @typedef {{ name: string, run: string, lost: number[], sizes: number[], start: number[] }} DamageMark */
/** @typedef {{ name: string, field: string, written: string | boolean }} WrittenMark */
/** @typedef {DamageMark | WrittenMark} Mark */

/** @param {number[]} figures */
export const total = (figures) => figures.reduce((sum, figure) => sum + figure, 0);

/**
 * Boxes that have changed are another field, so that their old marks wait to be offered.
 * @param {Mark} mark
 */
const fieldOf = (mark) => ("run" in mark ? `damage ${mark.run} ${mark.sizes} ${mark.start}` : `written ${mark.field}`);

export class ShipMarks {
  /**
   * @param {GameMarks} game
   * @param {ShipData} data
   * @param {HTMLElement} article
   * @param {Element | null} row Its row of the orders chart.
   */
  constructor(game, data, article, row) {
    this.game = game;
    this.data = data;
    this.article = article;
    this.row = row;
    this.id = "";
    this.inputs = [...article.querySelectorAll("input"), ...(row?.querySelectorAll("input") ?? [])];
    const fields = new Set();
    for (const { dataset } of this.inputs) {
      while (fields.has(dataset.field)) dataset.field += "+"; // house rules may give two columns one title
      fields.add(dataset.field);
    }
  }

  /**
   * @param {BoxRun} run
   * @param {number[]} [lost]
   * @returns {DamageMark}
   */
  damageMark(run, lost) {
    const start = run.systems.map((system) => this.data.lost[system] ?? 0);
    return { name: run.name, run: run.id, lost: lost ?? start, sizes: run.sizes, start };
  }

  /**
   * @param {HTMLInputElement} input
   * @param {string | boolean} written
   * @returns {WrittenMark}
   */
  writtenMark(input, written) {
    return { name: input.getAttribute("aria-label") ?? "", field: input.dataset.field ?? "", written };
  }

  /**
   * @template {Mark} M
   * @param {M} blank
   * @returns {M}
   */
  #stored(blank) {
    return this.game.store.get(this.game.data.id, this.id, fieldOf(blank)) ?? blank;
  }

  /** @param {BoxRun} run */
  lostOf(run) {
    return this.#stored(this.damageMark(run)).lost;
  }

  /** @param {HTMLInputElement} input */
  writtenIn(input) {
    return this.#stored(this.writtenMark(input, "")).written;
  }

  /**
   * By system, without what follows from it.
   * @returns {Record<string, number>}
   */
  lost() {
    const entries = this.data.runs.flatMap((run) => this.lostOf(run).map((figure, at) => [run.systems[at], figure]));
    return Object.fromEntries(entries);
  }

  /**
   * The systems that have gone with another.
   * @returns {Record<string, number>}
   */
  consequences() {
    const finished = this.finished();
    return Object.assign({}, ...finished.map((system) => this.data.follows[system]));
  }

  /** The systems that have no box left. */
  finished(lost = this.lost()) {
    return this.data.runs.flatMap((run) => run.systems.filter((system, at) => lost[system] >= run.sizes[at]));
  }

  /** @param {Mark} mark */
  keep(mark) {
    const isBlank = "run" in mark ? String(mark.lost) === String(mark.start) : !mark.written;
    this.game.keepRoster();
    this.game.store.set(this.game.data.id, this.id, fieldOf(mark), isBlank ? null : mark);
  }

  /**
   * All up to that box are crossed off; or, if it is crossed off, all from it on are cleared.
   * @param {BoxRun} run
   * @param {string} system
   * @param {number} box
   */
  lostAfterTap(run, system, box) {
    const [lost, row] = [this.lostOf(run), run.systems.indexOf(system)];
    if (box < lost[row]) return [...lost.slice(0, row), box, ...lost.slice(row + 1).fill(0)];
    return [...run.sizes.slice(0, row), box + 1, ...lost.slice(row + 1)];
  }

  /**
   * A mark from another sheet, as far as this ship has boxes for it. Null if it has none.
   * @param {Mark} mark
   * @returns {Mark | null}
   */
  fitted(mark) {
    if (!("run" in mark)) {
      const input = this.inputs.find((each) => each.dataset.field === mark.field);
      if (!input) return null;
      const present = this.writtenIn(input);
      const isTaken = typeof present === "string" && present !== "" && present !== mark.written;
      return this.writtenMark(input, isTaken ? `${present} / ${mark.written}` : mark.written);
    }
    const run = this.data.runs.find((each) => each.id === mark.run);
    if (!run) return null;
    const present = this.lostOf(run);
    const isMarked = String(present) !== String(this.damageMark(run).start);
    const lost = String(run.sizes) === String(mark.sizes) ? mark.lost : fromTheFirst(total(mark.lost), run.sizes);
    return this.damageMark(run, isMarked ? lost.map((figure, at) => Math.max(figure, present[at])) : lost);
  }

  /**
   * What does not fit stays with the ship, to be offered.
   * @param {Mark[]} marks
   */
  take(marks) {
    for (const mark of marks) this.keep(this.fitted(mark) ?? mark);
  }

  /** Its entries that this sheet has no place for, but for damage that its file now has. */
  misfits() {
    const blanks = this.data.runs.map((run) => this.damageMark(run));
    const fields = new Set([...blanks, ...this.inputs.map((input) => this.writtenMark(input, ""))].map(fieldOf));
    const isInTheFile = (/** @type {DamageMark} */ mark) =>
      blanks.some((blank) => blank.run === mark.run && String(blank.start) === String(mark.lost));
    return this.game.entriesOf(this.id).filter(({ field, value }) => !fields.has(field) && !isInTheFile(value));
  }
}

/**
 * @param {number} number
 * @param {number[]} sizes
 */
const fromTheFirst = (number, sizes) => sizes.map((size, at) => Math.max(0, Math.min(size, number - total(sizes.slice(0, at)))));

export class GameMarks {
  /** @type {import("./tablet-roster.js").Enrolled[]} */
  #present = [];
  /** @type {import("./tablet-roster.js").Enrolled[]} Those of an earlier sheet that this one lacks. */
  absent = [];

  /**
   * @param {Store} store
   * @param {FleetData} data
   * @param {HTMLElement} main
   */
  constructor(store, data, main) {
    this.store = store;
    this.data = data;
    this.main = main;
    this.ships = [...main.querySelectorAll("article")].map(
      (article, at) => new ShipMarks(this, data.ships[at], article, main.querySelector(`[data-ship="${at}"]`)),
    );
    this.callRoll();
  }

  /** Finds each ship's marks, once the store has been loaded. */
  callRoll() {
    /** @type {import("./tablet-roster.js").Enrolled[]} */
    const earlier = this.store.get(this.data.id, "", "roster")?.ships ?? [];
    this.#present = enrolled(this.data.ships, earlier, this.data.isWhole);
    this.ships.forEach((ship, at) => (ship.id = this.#present[at].id));
    const ids = new Set(this.#present.map((ship) => ship.id));
    this.absent = earlier.filter(({ id }) => !ids.has(id) && (!this.data.isWhole || this.entriesOf(id).length));
  }

  keepRoster() {
    const ships = [...this.#present, ...this.absent].sort((one, other) => one.position - other.position);
    const roster = { heading: this.data.heading, game: this.data.game, ships };
    const kept = this.store.get(this.data.id, "", "roster");
    if (JSON.stringify(roster) !== JSON.stringify(kept)) this.store.set(this.data.id, "", "roster", roster);
  }

  /** @param {string} id A ship's. */
  entriesOf(id) {
    return this.store.where(({ game, ship }) => game === this.data.id && ship === id);
  }

  /** @param {import("./tablet-store.js").Entry[]} entries */
  discard(entries) {
    for (const { game, ship, field } of entries) this.store.set(game, ship, field, null);
  }

  /** @returns {{ file: string, version: string } | null} Where Play last saved this game's result. */
  get savedAs() {
    return this.store.get(this.data.id, "", "saved as");
  }

  set savedAs(saved) {
    this.store.set(this.data.id, "", "saved as", saved);
  }

  /** A sheet of some of a fleet's ships leaves the others' marks alone. */
  clear() {
    this.savedAs = null;
    for (const { id } of [...this.#present, ...(this.data.isWhole ? this.absent : [])]) this.discard(this.entriesOf(id));
  }
}
