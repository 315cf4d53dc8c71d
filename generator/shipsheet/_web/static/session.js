// The file that is open. Its text is the only truth: the form asks Python to edit that text.

import { rowsHaveMoved } from "./form-specs.js";
import { ask, CHANGED_ON_DISK, Refusal, STOPPED } from "./server.js";
import { drafts, newKey, preferences, thisTab } from "./storage.js";
import { UndoHistory } from "./undo-history.js";

const NO_VIEW = {
  kind: "text", title: "", form: [], sheets: [], gauges: [], bill: [], values: [], documents: [], markable: [], areas: [],
};

export class Session {
  key = newKey(); // of its draft
  file = null;
  version = null; // of the file, as it was read
  saved = null; // the text of that version
  ending = "\n";
  disk = "same"; // or "changed", or "gone"
  untouched = false; // a new file that has only been looked at is not worth keeping
  document = 0;
  line = 0; // of the caret, while the YAML is typed in
  marking = 0; // the number of the ship whose damage is being marked
  deleted = null; // the id and the name of its file, while that is among the deleted ones
  rewrites = 0; // counts the changes that were not typed in a box of the form
  waiting = []; // changes that are not in the text yet, each a list of edits
  stopped = null; // why they cannot be made
  view = null;
  isShown = false;
  shared = ""; // the code of the link that it came in
  onview = () => {};
  ontext = () => {};
  onfault = () => {};
  onsettle = () => {};
  #sent = null;
  #removals = []; // of rows that the form still shows
  #wanted = false;
  #running = null;
  #later = []; // edits that are yet to be worked out, each from the view of its time
  #viewIsOld = false; // the text has been replaced since the view was made
  #turn = Promise.resolve();
  #otherVersion = null; // of the file, which the text does not agree with
  #keptText;
  #stamp;

  constructor({ past, future, takenBack, ...state }) {
    Object.assign(this, state, drafts.ownCopy(state));
    this.#keptText = this.text;
    this.history = new UndoHistory({ past, future, takenBack });
  }

  /** With the newest unsaved work on it, if there is any. */
  static async ofFile(file) {
    const draft = drafts.all().find((each) => each.file === file);
    if (draft) return new Session(draft);
    const opened = await ask("open", { file });
    return new Session({ ...opened, file, saved: opened.text });
  }

  get unsaved() {
    return !this.file || this.disk !== "same" || this.text !== this.saved || this.waiting.length > 0;
  }

  /** Whether saving would take out of the file a change that was made elsewhere. */
  get takesBack() {
    return Boolean(this.file) && this.disk === "same" && this.history.takenBack > 0 && this.text !== this.saved;
  }

  get busy() {
    return this.#running != null;
  }

  get work() {
    const { file, deleted, text, document } = this;
    return { file: file ?? deleted?.file ?? null, text, document, paper: preferences.paper, unit: preferences.unit, scale: preferences.scale };
  }

  /** All that another session needs to go on from here. */
  get state() {
    const { key, file, version, saved, ending, disk, deleted, text, document, untouched, waiting } = this;
    return { key, file, version, saved, ending, disk, deleted, text, document, untouched, waiting, ...this.history.kept };
  }

  /** The edits make one step. Of keys typed in one box faster than Python answers, only the last is sent. */
  edit(...asked) {
    const edits = asked.map((edit) => this.#removals.reduce(shifted, edit));
    if (edits.includes(null)) {
      this.onfault(new Error("That line is being removed, so it was not changed."));
      return this.refresh();
    }
    return this.#enqueue(edits);
  }

  /** For a button whose edits depend on what the form holds: `editsFor` gets a view of all that has been typed. */
  editFrom(editsFor) {
    this.#later.push(editsFor);
    if (this.busy || this.stopped) return this.refresh();
    this.#workOutLater();
    return this.#running;
  }

  #workOutLater() {
    const edits = this.#later.shift()(this.view);
    if (edits.length) this.#enqueue(edits);
  }

  #enqueue(edits) {
    if (edits.some(({ action }) => action !== "type")) this.rewrites += 1;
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
    this.#rewrite(text, { source });
    return this.refresh();
  }

  async undo() {
    await this.#running;
    if (!this.waiting.length) return this.#travel(this.history.undo(this.text));
    this.#drop(this.waiting.at(-1));
  }

  async redo() {
    await this.#running;
    if (!this.waiting.length) return this.#travel(this.history.redo(this.text));
  }

  refresh() {
    this.#wanted = true;
    return (this.#running ??= this.#run());
  }

  /** Once every change is in the text. It fails if Python has stopped. */
  async settled() {
    this.onsettle();
    await (this.stopped || this.waiting.length ? this.refresh() : this.#running);
    if (this.stopped) throw this.stopped;
  }

  /** `how` is "copy" or "replace", for a file that holds a change which the text lacks. Gives Python's answer. */
  save(how) {
    return this.#inTurn(async () => {
      const over = how === "replace" && (await ask("watch", { file: this.file })).version;
      await this.settled();
      if (this.takesBack && !how) throw new Refusal(`${this.file} has a change from elsewhere, which Undo has taken back`, CHANGED_ON_DISK);
      const { work, ending, history: { takenBack } } = this;
      const restore = this.disk === "gone";
      const version = how === "copy" || restore || !this.file ? null : over || this.version;
      const answer = await ask("save", { ...work, title: this.view?.title || "ship", ending, restore, version, keep_old: Boolean(over) });
      Object.assign(this, { file: answer.file, version: answer.version, saved: work.text, disk: "same", deleted: null, untouched: false });
      this.history.takenBack = Math.max(0, this.history.takenBack - takenBack);
      this.keep();
      this.ontext();
      return { ...answer, former: work.file };
    });
  }

  /** Take the file as it is now. That too can be undone. */
  reread() {
    return this.#inTurn(async () => {
      const now = await ask("open", { file: this.file });
      await this.settled();
      await this.#adopt(now);
    });
  }

  /** Lets go of work that has no file to go back to. */
  abandon() {
    Object.assign(this, { waiting: [], untouched: true });
    drafts.drop(this.key);
  }

  /** Lends the work to `follow`, which changes it to suit a file that has moved. */
  lend(follow) {
    const read = () => ({ ...this.state, ...this.history.whole, title: this.view?.title });
    const write = ({ past = this.history.past, future = this.history.future, ...changes }) => {
      if ("text" in changes && changes.text !== this.text) this.#outdateView();
      Object.assign(this, changes);
      Object.assign(this.history, { past, future });
    };
    return this.#inTurn(async () => {
      await this.#running;
      await follow({ read, write });
      await this.#follow(await ask("watch", { file: this.file }));
      this.keep();
      await this.refresh();
    });
  }

  /** Catch up with the folder, given what the action `watch` has just said of it. Nothing here is lost. */
  follow(news) {
    const { file, version } = this;
    return this.#inTurn(() => file === this.file && version === this.version && this.#follow(news));
  }

  catchUp() {
    return this.#inTurn(async () => this.#follow(await ask("watch", { file: this.file })));
  }

  /** One thing at a time compares the text with its file, or changes which file that is. */
  #inTurn(act) {
    const done = this.#turn.then(act);
    this.#turn = done.catch(() => {});
    return done;
  }

  async #follow({ stamp, version }) {
    const { disk } = this;
    const isKnown = disk === "same" ? version === this.version : disk === "changed" && version === this.#otherVersion;
    if (this.file && version == null) this.disk = "gone";
    else if (this.file && !isKnown) await this.#compare();
    if (disk !== this.disk || (this.unsaved ? drafts.get(this.key)?.text !== this.text : drafts.get(this.key))) this.keep();
    const isNews = stamp !== this.#stamp || this.stopped;
    this.#stamp = stamp;
    if (isNews) await this.refresh();
    else if (disk !== this.disk) this.ontext();
  }

  /** The file's text is taken only together with its view, so that no box can be typed in while it is out of date. */
  async #compare() {
    const now = await ask("open", { file: this.file }).catch((fault) => (fault.status === STOPPED ? Promise.reject(fault) : {}));
    const { text, version, ending } = now;
    const agrees = () => text != null && (text === this.text || text === this.saved || version === this.version);
    const mayFollow = () => text != null && !this.unsaved && !this.#later.length;
    const view = !agrees() && mayFollow() && (await ask("view", { ...this.work, text, marking: this.marking }));
    if (view && mayFollow()) return this.#adopt(now, view);
    if (text === this.text && text !== this.saved && version !== this.version) this.history.wasSavedElsewhere();
    if (agrees()) Object.assign(this, { version, ending, saved: text, disk: "same", deleted: null });
    else this.disk = "changed";
    this.#otherVersion = version;
    this.keep();
    this.ontext();
  }

  #adopt({ text, version, ending }, view) {
    const elsewhere = text !== this.saved || this.history.takenBack > 0;
    Object.assign(this, { version, ending, saved: text, disk: "same", deleted: null });
    this.history.matchesFile();
    this.#rewrite(text, { elsewhere });
    if (!view) return this.refresh();
    Object.assign(this, { view });
    this.#viewIsOld = false;
    this.onview();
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
    while (!this.stopped && (this.#wanted || this.waiting.length || this.#later.length)) {
      const edits = (this.#sent = this.#viewIsOld ? undefined : this.waiting[0]);
      const { work, line, marking } = this;
      this.#wanted = false;
      try {
        const view = await ask("view", { ...work, line, marking, edits });
        if (this.text === work.text) this.#take(view, edits, line);
        else this.#wanted = true;
      } catch (fault) {
        this.#fail(fault, edits);
      }
      if (this.#later.length && !this.stopped && !this.waiting.length && !this.#viewIsOld) this.#workOutLater();
    }
    this.#running = this.#sent = null;
    if (!this.waiting.length) this.#removals = [];
    this.onview();
  }

  #take(view, edits, line) {
    if (edits) this.waiting = this.waiting.filter((each) => each !== edits);
    else if (this.#viewIsOld && this.view) this.#dropMisplaced(view);
    this.#viewIsOld = false;
    this.view = view;
    if (line || edits) this.document = view.document;
    this.#record(view.text, { source: edits && sourceOf(edits) });
  }

  /** An edit names a row by its place, which Undo or the YAML may just have given to another. */
  #dropMisplaced(view) {
    const misplaced = this.waiting.filter((edits) => edits.some(({ path }) => rowsHaveMoved(this.view, view, path)));
    for (const edits of misplaced) this.#drop(edits);
    if (misplaced.length) this.onfault(new Error("The lines of that list had just moved, so it was not changed."));
  }

  /** A change that is refused is dropped, with the reason. One that did not arrive stays waiting. */
  #fail(fault, edits) {
    if (fault.status === STOPPED) {
      this.stopped = fault;
    } else if (edits) {
      this.#drop(edits);
      this.onfault(fault);
    } else {
      this.#viewIsOld = false;
      this.view = { ...NO_VIEW, text: this.text, findings: [{ severity: "error", words: fault.message, at: "" }] };
    }
  }

  #drop(edits) {
    this.rewrites += 1;
    this.waiting = this.waiting.filter((each) => each !== edits);
    this.#removals = this.#removals.filter((each) => !edits.includes(each));
    this.keep();
  }

  #outdateView() {
    this.#viewIsOld = true;
    this.rewrites += 1;
  }

  #rewrite(text, change) {
    if (text !== this.text) this.#outdateView();
    this.#record(text, change);
  }

  #record(text, change) {
    if (text !== this.text) {
      this.history.record(this.text, change);
      Object.assign(this, { text, untouched: false });
    }
    this.keep();
    this.ontext();
  }

  async #travel(text) {
    if (text == null) return;
    const old = this.text.split("\n");
    const line = text.split("\n").findIndex((words, index) => words !== old[index]) + 1; // so its ship is shown
    Object.assign(this, { text, line, untouched: false });
    this.#outdateView();
    this.keep();
    this.ontext();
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
