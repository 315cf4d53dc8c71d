// @ts-check
// What the browser keeps. Each mark is an entry of its own, so no tab writes over another's.

const PREFIX = "shipsheet-game ";

/** @typedef {{ game: string, ship: string, field: string, value: any }} Entry */

export class MarkStore {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  /** @type {Map<string, Entry>} What the browser refused; it lasts as long as the page. */
  #refused = new Map();
  #onFault;

  /** @param {() => void} onFault Called if the browser cannot keep marks. */
  constructor(onFault) {
    this.#onFault = onFault;
    // Storage is tried under another name, so that opening a page never writes over marks.
    this.#tried(() => localStorage.setItem("shipsheet", ""));
    this.reload();
  }

  /** @param {() => void} work */
  #tried(work) {
    try {
      work();
      return true;
    } catch {
      this.#onFault();
      return false;
    }
  }

  /**
   * The browser's items whose names fit, each with its text.
   * @param {(name: string) => boolean} fits
   */
  items(fits) {
    /** @type {[string, string][]} */
    let found = [];
    this.#tried(() => {
      found = Object.keys(localStorage).filter(fits).sort().map((name) => [name, localStorage.getItem(name) ?? ""]);
    });
    return found;
  }

  /** Catches up with other tabs. */
  reload() {
    this.#entries.clear();
    for (const [name, text] of this.items((each) => each.startsWith(PREFIX))) {
      const [path, value] = [parsed(name.slice(PREFIX.length)), parsed(text)];
      if (Array.isArray(path)) this.#entries.set(name, { game: path[0], ship: path[1], field: path[2], value });
    }
    for (const [name, entry] of this.#refused) this.#entries.set(name, entry);
  }

  /**
   * @param {string} game
   * @param {string} ship Empty for what is kept of the whole game.
   * @param {string} field
   */
  get(game, ship, field) {
    return this.#entries.get(nameOf(game, ship, field))?.value ?? null;
  }

  /**
   * @param {string} game
   * @param {string} ship
   * @param {string} field
   * @param {unknown} value Null takes the entry out.
   */
  set(game, ship, field, value) {
    const [name, entry] = [nameOf(game, ship, field), { game, ship, field, value }];
    this.#entries.set(name, entry);
    const write = () => (value === null ? localStorage.removeItem(name) : localStorage.setItem(name, JSON.stringify(value)));
    if (this.#tried(write)) this.#refused.delete(name);
    else this.#refused.set(name, entry);
  }

  /** @param {(entry: Entry) => boolean} fits */
  where(fits) {
    return [...this.#entries.values()].filter((entry) => entry.value !== null && fits(entry));
  }
}

/** @param {...string} path */
const nameOf = (...path) => PREFIX + JSON.stringify(path);

/**
 * Null for what is not JSON.
 * @param {string} text
 */
export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}
