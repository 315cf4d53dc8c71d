// What the browser keeps: unsaved work for this folder, what this tab has open, and preferences.

import { OpenDrafts } from "./open-drafts.js";
import { onSite, settings } from "./server.js";

export const FOLDER = onSite ? new URL(".", location.href).pathname : settings.folder;
const DRAFT = `draft\n${FOLDER}\n`;
const OPEN = `open\n${FOLDER}`;

function read(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}

/** False if the browser has no room, or keeps nothing. */
function write(storage, key, value) {
  try {
    if (value == null) window[storage].removeItem(key);
    else window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** With too little room, the steps to undo go first. */
const writeWork = (storage, key, work) => write(storage, key, work) || write(storage, key, { ...work, past: [], future: [] });

function storedKeys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(DRAFT)).map((key) => key.slice(DRAFT.length));
  } catch {
    return [];
  }
}

export const newKey = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** Drafts that the browser would not take. They last only as long as the page. */
export const unkept = new Map();

const openDrafts = new OpenDrafts(FOLDER, newKey());

export const drafts = {
  get: (key) => unkept.get(key) ?? read("localStorage", DRAFT + key),
  put(key, draft) {
    if (writeWork("localStorage", DRAFT + key, draft)) unkept.delete(key);
    else unkept.set(key, draft);
  },
  drop(key) {
    unkept.delete(key);
    write("localStorage", DRAFT + key, null);
  },
  /** What a session changes in work that another tab shows: it has a copy, which is kept once it differs. */
  ownCopy: ({ key }) => (openDrafts.isShownElsewhere(key) ? { key: newKey(), untouched: true } : {}),
  /** The newest first. */
  all: () => [...new Set([...storedKeys(), ...unkept.keys()])]
    .map((key) => ({ ...drafts.get(key), key }))
    .filter((draft) => typeof draft.text === "string")
    .sort((a, b) => (b.at ?? 0) - (a.at ?? 0)),
};

addEventListener("beforeunload", (event) => unkept.size && event.preventDefault());

/** No other tab can touch this, and a reload finds it. */
export const thisTab = {
  get: () => read("sessionStorage", OPEN),
  put(work) {
    openDrafts.show(work?.key ?? null);
    return (work && writeWork("sessionStorage", OPEN, work)) || write("sessionStorage", OPEN, null);
  },
};

const localPaper = settings.letter_countries.includes(navigator.language.split("-")[1]) ? "letter" : "a4";

export const preferences = {
  paper: onSite ? localPaper : settings.paper, unit: "mu", yaml: innerWidth >= 1800, ...read("localStorage", "preferences"),
};

export function prefer(changes) {
  write("localStorage", "preferences", Object.assign(preferences, changes));
}
