// The address after # says what is open, so that reload and the Back button work.

import { Session } from "./session.js";
import { ask } from "./server.js";
import { drafts, newKey, thisTab } from "./storage.js";

let handedOver = thisTab.get(); // the work to open next; at first, what was open before a reload

/** A ship from a link has no draft until it is changed, so until then the link is its address. */
export function addressOf({ file, key, document, line, shared, untouched }) {
  const unsaved = shared && untouched ? { ship: shared } : { draft: key };
  const place = { ...(file ? { file } : unsaved), ...(document > 0 && { n: document + 1 }), ...(line > 0 && { line }) };
  return `#${new URLSearchParams(place)}`;
}

/** Null for the first page. */
export async function sessionHere() {
  const place = new URLSearchParams(location.hash.slice(1));
  const session = await sessionAt(place, handedOver).finally(() => (handedOver = null));
  if (session && place.has("n")) session.document = Math.max(0, (parseInt(place.get("n")) || 1) - 1);
  if (session) session.line = Math.max(0, parseInt(place.get("line")) || 0);
  return session;
}

async function sessionAt(place, held) {
  const [file, key, code] = ["file", "draft", "ship"].map((name) => place.get(name));
  if (code) return new Session({ text: (await ask("receive", { code })).text, untouched: true, shared: code });
  if (held && (file ? held.file === file : held.key === key)) return new Session(held);
  if (file) return Object.assign(await Session.ofFile(file), { document: 0 });
  const draft = key && drafts.get(key);
  return draft ? new Session({ ...draft, key }) : null;
}

export function openWork(state) {
  handedOver = state;
  location.hash = addressOf(state);
}

export const openText = (text, { untouched = false } = {}) => openWork({ key: newKey(), text, untouched });

/** `start` names a rule set, a built-in, a base or a kind of file. */
export async function openNew(start) {
  openText((await ask("new", start)).text, { untouched: true });
}
