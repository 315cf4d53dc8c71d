// @ts-check
// Which draft each tab has open, so that no tab changes or drops another's.

/**
 * Each page says what it shows under a key of its own in `localStorage`, and takes that back when it
 * is left. It also holds a lock of that name, by which the key of a page that has crashed is known.
 */
export class OpenDrafts {
  #prefix;
  #page;
  /** @type {string | null} */
  #shown = null;

  /**
   * @param {string} folder What the tabs have in common.
   * @param {string} page What no other page has.
   */
  constructor(folder, page) {
    this.#prefix = `shown\n${folder}\n`;
    this.#page = this.#prefix + page;
    addEventListener("pagehide", () => store(this.#page, null));
    addEventListener("pageshow", () => store(this.#page, this.#shown));
    // Plain HTTP has no locks. A crashed page's draft then stays until it is discarded.
    navigator.locks?.request(this.#page, () => new Promise(() => {})).catch(() => {});
    this.#forgetCrashedPages().catch(() => {});
  }

  /** @param {string | null} key Of the draft that this tab now shows. */
  show(key) {
    this.#shown = key;
    store(this.#page, key);
  }

  /** @param {string} key */
  isShownElsewhere(key) {
    return this.#otherPages().some((page) => localStorage.getItem(page) === key);
  }

  #otherPages() {
    try {
      return Object.keys(localStorage).filter((name) => name.startsWith(this.#prefix) && name !== this.#page);
    } catch {
      return [];
    }
  }

  async #forgetCrashedPages() {
    const pages = this.#otherPages();
    const { held = [], pending = [] } = await navigator.locks.query();
    const alive = [...held, ...pending].map((lock) => lock.name);
    for (const page of pages) if (!alive.includes(page)) store(page, null);
  }
}

/**
 * @param {string} name
 * @param {string | null} value
 */
function store(name, value) {
  try {
    if (value == null) localStorage.removeItem(name);
    else localStorage.setItem(name, value);
  } catch {
    // A browser with no room for this has none for a draft either, which the page says.
  }
}
