// @ts-check
// Looking things up in the form as Python describes it.

/** @typedef {(string | number)[]} Path */
/** @typedef {{ id: string, path?: Path, rows?: Spec[], fields?: Spec[] }} Spec */

/**
 * @param {Spec[]} specs
 * @returns {Spec[]}
 */
const everySpec = (specs) => specs.flatMap((spec) => [spec, ...everySpec([...(spec.rows ?? []), ...(spec.fields ?? [])])]);

/**
 * The control or the row with this id, if the form still has it.
 * @param {{ form: Spec[] }} view
 * @param {string} id
 */
export const specIn = ({ form }, id) => everySpec(form).find((spec) => spec.id === id);

/**
 * Whether a list that the path leads through has gained or lost rows, so that it may mean another.
 * @param {{ form: Spec[] }} before
 * @param {{ form: Spec[] }} after
 * @param {Path} path
 */
export function rowsHaveMoved(before, after, path) {
  /** @param {Spec} spec */
  const isOnTheWay = ({ path: own = [] }) => own.length < path.length && own.every((step, depth) => step === path[depth]);
  return everySpec(before.form).some((spec) => spec.rows && isOnTheWay(spec) && specIn(after, spec.id)?.rows?.length !== spec.rows.length);
}
