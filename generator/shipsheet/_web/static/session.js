// The file that is open. Its text is the only truth: the form asks the server to edit that text.

import { ask } from "./server.js";
import { drafts, preferences } from "./storage.js";

const STEPS = 200; // that can be undone
const STEPS_KEPT = 30; // through a reload
const SAME_STEP_MS = 1000;

export const keyOf = (file) => `file:${file}`;

export class Session {
  file = null;
  version = null; // of the file, as it was read
  saved = null; // its text then
  untouched = false; // a new file that has only been looked at is not worth keeping
  document = 0;
  past = [];
  future = [];
  view = null;
  kept = true; // whether a reload would find the unsaved work
  onview = () => {};
  ontext = () => {};
  onfault = () => {};
  #edits = [];
  #wanted = false;
  #running = null;
  #step = {};

  constructor(key, state) {
    Object.assign(this, state, { key });
  }

  static async ofFile(file) {
    const draft = drafts.get(keyOf(file));
    if (draft) return new Session(keyOf(file), draft);
    const { text, version } = await ask("open", { file });
    return new Session(keyOf(file), { file, text, version, saved: text });
  }

  get unsaved() {
    return this.text !== this.saved;
  }

  get work() {
    const { file, text, document } = this;
    return { file, text, document, paper: preferences.paper, unit: preferences.unit };
  }

  /** Of keys typed in one box faster than the server answers, only the last is sent. */
  edit(edit) {
    const last = this.#edits.at(-1);
    if (last && sourceOf(last) && sourceOf(last) === sourceOf(edit)) this.#edits.pop();
    this.#edits.push(edit);
    return this.refresh();
  }

  /** `source` joins quick changes from one place into one step to undo. */
  replace(text, source) {
    this.#record(text, source);
    return this.refresh();
  }

  async undo() {
    await this.settled();
    return this.#travel(this.past, this.future);
  }

  async redo() {
    await this.settled();
    return this.#travel(this.future, this.past);
  }

  refresh() {
    this.#wanted = true;
    return (this.#running ??= this.#run());
  }

  async settled() {
    await this.#running;
  }

  get busy() {
    return this.#running != null;
  }

  async save({ asCopy = false } = {}) {
    await this.settled();
    const { text } = this;
    const title = this.view?.title || "ship";
    const { file, version } = await ask("save", { ...this.work, title, version: asCopy ? null : this.version });
    drafts.drop(this.key);
    Object.assign(this, { file, version, saved: text, key: keyOf(file) });
    this.keep();
    this.ontext();
  }

  /** Take the file as it is on disk now. That too can be undone. */
  async reread() {
    await this.settled();
    const { text: before } = this;
    const { text, version } = await ask("open", { file: this.file });
    if (this.text !== before || this.busy) return;
    Object.assign(this, { version, saved: text });
    await this.replace(text);
  }

  keep() {
    const { file, version, saved, text, document, untouched } = this;
    const draft = { file, version, saved, text, document, untouched, title: this.view?.title };
    this.kept = !this.unsaved
      ? drafts.drop(this.key) || true
      : drafts.put(this.key, { ...draft, past: this.past.slice(-STEPS_KEPT) }) || drafts.put(this.key, draft);
  }

  async #run() {
    do {
      const edits = this.#edits.splice(0);
      const { work } = this;
      this.#wanted = false;
      try {
        const view = await ask("view", { ...work, edits });
        if (this.text === work.text) this.#take(view, edits);
        else this.#edits.unshift(...edits);
      } catch (fault) {
        this.onfault(fault);
      }
    } while (this.#wanted);
    this.#running = null;
    this.onview();
  }

  #take(view, edits) {
    Object.assign(this, { view, document: view.document });
    this.#record(view.text, edits.length === 1 && sourceOf(edits[0]));
  }

  #record(text, source) {
    if (text !== this.text) {
      const now = performance.now();
      const joined = source && source === this.#step.source && now - this.#step.at < SAME_STEP_MS;
      if (!joined) this.past = [...this.past.slice(1 - STEPS), this.text];
      Object.assign(this, { text, future: [], untouched: false });
      this.#step = { source, at: now };
    }
    this.keep();
    this.ontext();
  }

  async #travel(from, to) {
    if (!from.length) return;
    to.push(this.text);
    this.text = from.pop();
    this.#step = {};
    this.#record(this.text);
    await this.refresh();
  }
}

const sourceOf = (edit) => edit.action === "set" && JSON.stringify(edit.path);
