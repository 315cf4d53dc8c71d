// The address after # says what is open, so that reload and the Back button work.

import { Session } from "./session.js";
import { ask } from "./server.js";
import { drafts } from "./storage.js";

const fresh = new Map(); // in case the browser keeps nothing

export function addressOf({ file, key, document }) {
  const place = file ? { file } : { draft: key };
  return `#${new URLSearchParams(document ? { ...place, n: document + 1 } : place)}`;
}

/** Null for the first page. */
export async function sessionHere() {
  const place = new URLSearchParams(location.hash.slice(1));
  const key = place.get("draft");
  const draft = key && (drafts.get(key) ?? fresh.get(key));
  fresh.delete(key);
  const session = place.has("file") ? await Session.ofFile(place.get("file")) : draft && new Session(key, draft);
  if (session) session.document = Math.max(0, (parseInt(place.get("n")) || 1) - 1);
  return session || null;
}

export function openText(text, { untouched = false } = {}) {
  const key = crypto.randomUUID().slice(0, 8);
  fresh.set(key, { text, untouched });
  drafts.put(key, { text, untouched });
  location.hash = addressOf({ key });
}

/** `start` names a rule set or a built-in; with neither, it is a fleet. */
export async function openNew(start) {
  openText((await ask("new", start)).text, { untouched: true });
}
