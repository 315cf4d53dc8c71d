// @ts-check
// A button may take itself off the page. The focus then goes to the nearest thing that is left.

import { isVisible } from "./dom.js";

export const FOCUSABLE = "input, select, textarea, [tabindex='0'], button:not([tabindex])";

/** @type {Element[]} what last had the focus, and then all that lay around it */
let trail = [];

addEventListener("focusin", ({ target }) => {
  trail = [];
  for (let each = target instanceof Element ? target : null; each && each !== document.body; each = each.parentElement) trail.push(each);
});

/** @param {Element} element */
const canTakeFocus = (element) => isVisible(element) && !element.matches(":disabled, details:not([open]) > :not(summary) *");

/**
 * A box would raise a tablet's keyboard, so there a button is taken instead.
 * @param {Element} around
 */
function heirIn(around) {
  const wanted = matchMedia("(pointer: coarse)").matches ? "button:not([tabindex]), a[href]" : `${FOCUSABLE}, a[href]`;
  return [...around.querySelectorAll(":scope > .add"), ...around.querySelectorAll(wanted)].find(canTakeFocus);
}

/** To be called after the page has been drawn again. */
export function keepFocus() {
  const [last, ...around] = trail;
  const { activeElement, body } = document;
  if (!last || canTakeFocus(last) || (activeElement !== body && activeElement !== last)) return;
  const twin = document.getElementById(last.id);
  const present = around.map((each) => (each.isConnected ? each : document.getElementById(each.id)));
  const heir = twin && canTakeFocus(twin) ? twin : present.map((each) => each && heirIn(each)).find(Boolean);
  if (heir instanceof HTMLElement || heir instanceof SVGElement) heir.focus({ preventScroll: true });
}
