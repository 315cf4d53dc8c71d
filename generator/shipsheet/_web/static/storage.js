// What the browser keeps: unsaved work for this folder, and preferences.

import { settings } from "./server.js";

const DRAFT = `draft\n${settings.folder}\n`;

function read(key) {
  try {
    return JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

/** False if the browser has no room, or keeps nothing. */
function write(key, value) {
  try {
    if (value == null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export const drafts = {
  get: (key) => read(DRAFT + key),
  put: (key, draft) => write(DRAFT + key, draft),
  drop: (key) => write(DRAFT + key, null),
  all() {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(DRAFT));
      return keys.sort().map((key) => ({ ...read(key), key: key.slice(DRAFT.length) }));
    } catch {
      return [];
    }
  },
};

export const preferences = { paper: settings.paper, unit: "mu", yaml: innerWidth >= 1800, ...read("preferences") };

export function prefer(changes) {
  write("preferences", Object.assign(preferences, changes));
}
