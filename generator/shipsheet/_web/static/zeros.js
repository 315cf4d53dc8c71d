// @ts-check
// A box that holds just a 0 takes the first digit that is typed in place of it: 20, and not 200.

/** @type {EventTarget | null} */
let untouched = null; // the focused box, until something is typed in it

/** @param {HTMLElement} form */
export function typeOverZeros(form) {
  form.addEventListener("focusin", ({ target }) => (untouched = target));
  form.addEventListener("beforeinput", ({ target, data }) => {
    const isFirstDigit = target === untouched && /^\d/.test(data ?? "");
    if (isFirstDigit && target instanceof HTMLInputElement && target.value === "0") target.select();
    untouched = null;
  });
}
