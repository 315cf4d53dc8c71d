// The file that is open. Its text is the only truth: the form asks Python to edit that text.

import { ask, STOPPED } from "./server.js";
import { drafts, newKey, preferences, thisTab } from "./storage.js";

const STEPS = 200; // that can be undone
const STEPS_KEPT = 30; // through a reload
const SAME_STEP_MS = 1000;
const NO_VIEW = {
  kind: "text", title: "", form: [], sheets: [], gauges: [], bill: [], values: [], documents: [], markable: [], areas: [],
};

export class Session {
  key = newKey(); // of its draft
  file = null;
  version = null; // of the file, as it was read
  saved = null; // its text, for as long as the file is known to hold that
  ending = "\n";
  disk = "same"; // or "changed", or "gone"
  untouched = false; // a new file that has only been looked at is not worth keeping
  document = 0;
  line = 0; // of the caret, while the YAML is typed in
  marking = 0; // the number of the ship whose damage is being marked
  past = [];
  future = [];
  waiting = []; // changes that are not in the text yet, each a list of edits
  stopped = null; // why they cannot be made
  view = null;
  isShown = false;
  shared = ""; // the code of the link that it came in
  onview = () => {};
  ontext = () => {};
  onfault = () => {};
  #sent = null;
  #removals = []; // of rows that the form still shows
  #wanted = false;
  #running = null;
  #step = {};
  #keptText;
  #stamp;

  constructor(state) {
    Object.assign(this, state, drafts.ownCopy(state));
    this.#keptText = this.text;
  }

  /** With the newest unsaved work on it, if there is any. */
  static async ofFile(file) {
    const draft = drafts.all().find((each) => each.file === file);
    if (draft) return new Session(draft);
    const opened = await ask("open", { file });
    return new Session({ ...opened, file, saved: opened.text });
  }

  get unsaved() {
    return this.text !== this.saved || this.waiting.length > 0;
  }

  get busy() {
    return this.#running != null;
  }

  get work() {
    const { file, text, document } = this;
    return { file, text, document, paper: preferences.paper, unit: preferences.unit };
  }

  /** All that another session needs to go on from here. */
  get state() {
    const { key, file, version, saved, ending, disk, text, document, untouched, waiting } = this;
    const steps = { past: this.past.slice(-STEPS_KEPT), future: this.future.slice(-STEPS_KEPT) };
    return { key, file, version, saved, ending, disk, text, document, untouched, waiting, ...steps };
  }

  /** The edits make one step. Of keys typed in one box faster than Python answers, only the last is sent. */
  edit(...asked) {
    const edits = asked.map((edit) => this.#removals.reduce(shifted, edit));
    if (edits.includes(null)) {
      this.onfault(new Error("That line is being removed, so it was not changed."));
      return this.refresh();
    }
    this.#removals.push(...edits.filter(({ action, path }) => action === "remove" && Number.isInteger(path.at(-1))));
    const last = this.waiting.at(-1);
    if (last && last !== this.#sent && sourceOf(last) && sourceOf(last) === sourceOf(edits) && last[0].action === edits[0].action) this.waiting.pop();
    this.waiting.push(edits);
    this.line = 0;
    const answered = this.refresh();
    this.keep();
    return answered;
  }

  /** `source` joins quick changes from one place into one step to undo. */
  replace(text, source) {
    this.#record(text, source);
    return this.refresh();
  }

  async undo() {
    await this.#running;
    if (!this.waiting.length) return this.#travel(this.past, this.future);
    this.#drop(this.waiting.at(-1));
  }

  async redo() {
    await this.#running;
    if (!this.waiting.length) return this.#travel(this.future, this.past);
  }

  refresh() {
    this.#wanted = true;
    return (this.#running ??= this.#run());
  }

  /** Once every change is in the text. It fails if Python has stopped. */
  async settled() {
    await (this.stopped || this.waiting.length ? this.refresh() : this.#running);
    if (this.stopped) throw this.stopped;
  }

  async save({ asCopy = false } = {}) {
    await this.settled();
    const { text, ending } = this;
    const restore = this.disk === "gone";
    const title = this.view?.title || "ship";
    const { file, version } = await ask("save", { ...this.work, title, ending, restore, version: asCopy || restore ? null : this.version });
    Object.assign(this, { file, version, saved: text, disk: "same", untouched: false });
    this.keep();
    this.ontext();
  }

  /** Take the file as it is now. That too can be undone. */
  async reread() {
    await this.settled();
    const { text, ...file } = await ask("open", { file: this.file });
    Object.assign(this, file, { saved: text, disk: "same" });
    await this.replace(text);
  }

  /** Catch up with the folder, given what the action `watch` says of it. Nothing here is lost. */
  async follow({ stamp, version }) {
    if (this.file && version == null) Object.assign(this, { saved: null, disk: "gone" });
    else if (this.file && (version !== this.version ? stamp !== this.#stamp : this.disk !== "same")) await this.#compare();
    if (this.unsaved ? drafts.get(this.key)?.text !== this.text : drafts.get(this.key)) this.keep();
    const isNews = stamp !== this.#stamp || this.stopped;
    this.#stamp = stamp;
    if (isNews) await this.refresh();
  }

  async catchUp() {
    await this.follow(await ask("watch", { file: this.file }));
  }

  async #compare() {
    const known = this.version;
    const now = await ask("open", { file: this.file }).catch(() => ({}));
    if (this.version !== known) return; // it has just been saved
    const { text, ...file } = now;
    const follows = text != null && !this.unsaved;
    const agrees = follows || text === this.text || now.version === known;
    Object.assign(this, agrees ? { ...file, saved: text, disk: "same" } : { saved: null, disk: "changed" });
    this.#record(follows ? text : this.text);
  }

  /** A draft that another tab has gone on with is left to it, and this one starts its own. */
  keep() {
    const stored = drafts.get(this.key);
    if (stored && stored.text !== this.#keptText && stored.text !== this.text) this.key = newKey();
    const { state } = this;
    if (!this.unsaved) drafts.drop(this.key);
    else if (!this.untouched || this.waiting.length) drafts.put(this.key, { ...state, title: this.view?.title, at: Date.now() });
    this.#keptText = this.text;
    if (this.isShown) thisTab.put(state);
  }

  async #run() {
    this.stopped = null;
    while (!this.stopped && (this.#wanted || this.waiting.length)) {
      const edits = (this.#sent = this.waiting[0]);
      const { work, line, marking } = this;
      this.#wanted = false;
      try {
        const view = await ask("view", { ...work, line, marking, edits });
        if (this.text === work.text) this.#take(view, edits, line);
      } catch (fault) {
        this.#fail(fault, edits);
      }
    }
    this.#running = this.#sent = null;
    if (!this.waiting.length) this.#removals = [];
    this.onview();
  }

  #take(view, edits, line) {
    if (edits) this.waiting.shift();
    this.view = view;
    if (line || edits) this.document = view.document;
    this.#record(view.text, edits && sourceOf(edits));
  }

  /** A change that is refused is dropped, with the reason. One that did not arrive stays waiting. */
  #fail(fault, edits) {
    if (fault.status === STOPPED) {
      this.stopped = fault;
    } else if (edits) {
      this.#drop(edits);
      this.onfault(fault);
    } else {
      this.view = { ...NO_VIEW, text: this.text, findings: [{ severity: "error", words: fault.message, at: "" }] };
    }
  }

  #drop(edits) {
    this.waiting = this.waiting.filter((each) => each !== edits);
    this.#removals = this.#removals.filter((each) => !edits.includes(each));
    this.keep();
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
    const [old, text] = [this.text.split("\n"), from.pop()];
    const line = text.split("\n").findIndex((words, index) => words !== old[index]) + 1; // so its ship is shown
    Object.assign(this, { text, line });
    this.#step = {};
    this.#record(this.text);
    await this.refresh();
  }
}

const sourceOf = (edits) => edits.length === 1 && ["set", "type"].includes(edits[0].action) && JSON.stringify(edits[0].path);

/** An edit, for the rows as they are after a removal. Null if its own row is the one that has gone. */
function shifted(edit, { path: gone }) {
  const depth = gone.length - 1;
  if (!edit || !gone.slice(0, depth).every((step, at) => step === edit.path[at]) || !(edit.path[depth] >= gone[depth])) return edit;
  return edit.path[depth] === gone[depth] ? null : { ...edit, path: edit.path.with(depth, edit.path[depth] - 1) };
}
