// @ts-check
// The texts that Undo and Redo lead to, and which of the changes between them were made elsewhere.

const STEPS = 200; // that can be undone
const STEPS_KEPT = 30; // through a reload
const SAME_STEP_MS = 1000;

/**
 * The text on the far side of one change. A change from `elsewhere` came with the file.
 * @typedef {{ text: string, elsewhere?: boolean }} Step
 */

/**
 * The nearest step is last. Version 0.1.0 stored each as its text alone.
 * @typedef {{ past?: (Step | string)[], future?: (Step | string)[], takenBack?: number }} Stored
 */

/** @param {(Step | string)[]} stored */
export const stepsIn = (stored = []) => stored.map((step) => (typeof step === "string" ? { text: step } : step));

/**
 * The steps with other texts. One that then changes nothing is left out.
 * @param {Step[]} steps
 * @param {string} present
 * @param {(text: string) => string} rewrite
 */
export function rewrittenSteps(steps, present, rewrite) {
  const rewritten = steps.map((step) => ({ ...step, text: rewrite(step.text) }));
  return rewritten.filter((step, index) => step.text !== (rewritten[index + 1]?.text ?? rewrite(present)));
}

export class UndoHistory {
  /** @type {{ source?: string, at: number }} */
  #last = { at: 0 };

  /** @param {Stored} stored */
  constructor({ past, future, takenBack = 0 }) {
    this.past = stepsIn(past);
    this.future = stepsIn(future);
    /** How many changes from elsewhere the file has, and the text has lost by Undo. */
    this.takenBack = takenBack;
  }

  get whole() {
    return { past: this.past, future: this.future, takenBack: this.takenBack };
  }

  get kept() {
    return { ...this.whole, past: this.past.slice(-STEPS_KEPT), future: this.future.slice(-STEPS_KEPT) };
  }

  /**
   * Quick changes from one `source` make one step.
   * @param {string} before
   * @param {{ source?: string, elsewhere?: boolean }} change
   */
  record(before, { source, elsewhere }) {
    const now = performance.now();
    const isJoined = source && source === this.#last.source && now - this.#last.at < SAME_STEP_MS;
    if (!isJoined) this.past = [...this.past.slice(1 - STEPS), { text: before, elsewhere }];
    this.future = [];
    this.#last = { source, at: now };
  }

  /** The text is now the file's own, so the next change starts a step, and nothing is taken back. */
  matchesFile() {
    this.takenBack = 0;
    this.#last = { at: 0 };
  }

  /** Another tab has saved the same text, so the last change is no longer only this one's. */
  wasSavedElsewhere() {
    this.matchesFile();
    const last = this.past.at(-1);
    if (last) last.elsewhere = true;
  }

  /** @param {string} present */
  undo(present) {
    const step = this.#cross(this.past, this.future, present);
    if (step?.elsewhere) this.takenBack += 1;
    return step?.text;
  }

  /** @param {string} present */
  redo(present) {
    const step = this.#cross(this.future, this.past, present);
    if (step?.elsewhere && this.takenBack > 0) this.takenBack -= 1;
    return step?.text;
  }

  /**
   * @param {Step[]} from
   * @param {Step[]} to
   * @param {string} present
   */
  #cross(from, to, present) {
    const step = from.pop();
    if (step) to.push({ ...step, text: present });
    this.#last = { at: 0 };
    return step;
  }
}
