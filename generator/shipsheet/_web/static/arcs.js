// A ring of arcs to click, with the bow at the top. Arrow keys go round it, and Space toggles.

import { toast } from "./dialogs.js";
import { h } from "./dom.js";

const OUTER = 48;
const INNER = 17;
const TURN = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

const point = (turns, radius) =>
  [Math.sin(turns * 2 * Math.PI) * radius, -Math.cos(turns * 2 * Math.PI) * radius].map((n) => n.toFixed(2));

function wedge(from, to) {
  return `M${point(from, OUTER)}A${OUTER} ${OUTER} 0 0 1 ${point(to, OUTER)}`
    + `L${point(to, INNER)}A${INNER} ${INNER} 0 0 0 ${point(from, INNER)}Z`;
}

const isOn = (arc) => arc.getAttribute("aria-checked") === "true";

export function arcRing(spec, set) {
  const { options } = spec;
  const arcsOf = (element) => [...element.closest("svg").querySelectorAll("[role=checkbox]")];
  const send = (arcs) => set(options.filter((_, index) => isOn(arcs[index])));

  function toggle(arc) {
    if (isOn(arc) && arcsOf(arc).filter(isOn).length === 1) return void toast("It needs an arc. Turn another on first.");
    arc.setAttribute("aria-checked", String(!isOn(arc)));
    send(arcsOf(arc));
  }

  function onkeydown(event) {
    const arcs = arcsOf(event.currentTarget);
    if (TURN[event.key]) arcs.at((arcs.indexOf(event.currentTarget) + TURN[event.key]) % arcs.length).focus();
    else if (event.key === " " || event.key === "Enter") toggle(event.currentTarget);
    else return;
    event.preventDefault();
  }

  function allRound(event) {
    set(arcsOf(event.currentTarget).every(isOn) ? options.slice(0, 1) : options);
  }

  return h("svg.ring", { id: spec.id, viewBox: "-50 -50 100 100", role: "group", "aria-label": spec.label },
    options.map((name, index) => {
      const [x, y] = point(index / options.length, (OUTER + INNER) / 2 + 1);
      return h("g", {
        role: "checkbox", "aria-label": name, "aria-checked": String(spec.value.includes(name)),
        tabindex: index ? -1 : 0, onclick: (event) => toggle(event.currentTarget), onkeydown,
      }, h("path", { d: wedge((index - 0.5) / options.length, (index + 0.5) / options.length) }), h("text", { x, y }, name));
    }),
    h("path.bow", { d: "M0-11L8 9L0 5L-8 9Z", onclick: allRound }));
}
