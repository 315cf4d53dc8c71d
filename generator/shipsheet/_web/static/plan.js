// A scenario's table from above. Zones and features are dragged on it, to the nearest mu.

import { byId, h, icon, patch } from "./dom.js";

const SPARE_COLOUR = "#7d8ca1";
const GRID = 12;

let drag = null; // the shape that is held, and its figures now

const pathOf = (shape) => (shape.at ? ["table", "features", shape.index] : ["sides", shape.index, "zone"]);
const within = (figure, least, most) => Math.min(Math.max(figure, least), Math.max(least, most));

export function drawPlan(session) {
  const { plan } = session.view;
  byId("plan").onpointerdown = plan && ((event) => startDrag(event, session));
  if (!plan) return patch(byId("plan"), []);
  const { width, depth } = plan;
  const editPlan = (editsFor) => session.editFrom((view) => (view.plan ? editsFor(view.plan) : []));
  const shown = (shape) => (drag && `${pathOf(drag.shape)}` === `${pathOf(shape)}` ? { ...shape, ...drag.now } : shape);
  const corners = plan.sides.flatMap(({ from, to }) => (from && to ? [from, to] : [])); // one that is off the table must still be seen
  const [across, down] = [width, depth].map((size, axis) => Math.max(size, ...corners.map((corner) => corner[axis]), ...plan.features.map(({ at, radius }) => at[axis] + radius + (at[axis] + radius > size - 2 ? size / 14 : 0))));
  const unit = Math.max(across, down) / Math.min(90, Math.max(45, byId("plan").clientWidth / 8)); // of type and handles
  const lines = (size, line) => Array.from({ length: Math.min(60, Math.ceil(size / GRID) - 1) }, (_, n) => line(GRID * (n + 1))).join("");
  patch(byId("plan"), [
    h("svg", { viewBox: `${-2 * unit} ${-3 * unit} ${across + 4 * unit} ${down + 5 * unit}`, "font-size": 1.9 * unit, role: "img", "aria-label": "Plan of the table" },
      h("rect.table", { width, height: depth }),
      h("path.grid", { d: lines(width, (x) => `M${x} 0V${depth}`) + lines(depth, (y) => `M0 ${y}H${width}`) }),
      plan.sides.filter((side) => side.from && side.to).map((side) => zone(shown(side), unit, width)),
      plan.features.map((each) => feature(shown(each), unit))),
    h("div.plan-tools", null,
      h("button", { onclick: () => editPlan(newFeature) }, icon("plus"), "Feature"),
      plan.sides.filter((side) => !side.from || !side.to).map((side) =>
        h("button", { onclick: () => editPlan((now) => newZone(now, side)) }, icon("plus"), `Zone for ${side.name}`)),
      h("p.hint", null, `${width} × ${depth} mu, in squares of ${GRID}. Drag a zone or a feature to move it, or a dot to resize it.`)),
  ]);
}

const handle = (grip, [cx, cy], unit) => h("circle.handle", { cx, cy, r: 0.8 * unit, "data-grip": grip });

function zone({ index, name, colour, from, to, course }, unit, tableWidth) {
  const [x, y] = [0, 1].map((axis) => Math.min(from[axis], to[axis]));
  const [width, height] = [0, 1].map((axis) => Math.abs(from[axis] - to[axis]));
  const isLeft = x + width / 2 < tableWidth / 2;
  return h("g.zone", { "data-list": "sides", "data-index": index, style: `--side: ${colour || SPARE_COLOUR}` },
    h("rect", { x, y, width, height }),
    course > 0 && h("path.course", { d: "M0 2.4V-2.4M-1.3-1L0-2.4L1.3-1", transform: `translate(${x + width / 2} ${y + height / 2}) rotate(${course * 30}) scale(${unit})` }),
    h("text", { x: isLeft ? x + 1.2 * unit : x + width - 1.2 * unit, y: y - unit, "text-anchor": isLeft ? "start" : "end" }, name),
    handle("from", from, unit), handle("to", to, unit));
}

function feature({ index, name, at: [cx, cy], radius }, unit) {
  const r = Math.max(radius, 0.8 * unit);
  return h("g.feature", { "data-list": "features", "data-index": index },
    h("circle", { cx, cy, r }),
    h("text", { x: cx, y: cy + r + 2.2 * unit, "text-anchor": "middle" }, name),
    handle("radius", [cx + r + 1.4 * unit, cy], unit));
}

function startDrag(event, session) {
  const { plan } = session.view;
  const group = event.target.closest("[data-list]");
  if (!group || session.waiting.length) return;
  const svg = group.ownerSVGElement;
  const spotOf = ({ clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(svg.getScreenCTM().inverse());
  const shape = plan[group.dataset.list].find(({ index }) => index === Number(group.dataset.index));
  const start = spotOf(event);
  drag = { shape, now: {} };
  svg.setPointerCapture(event.pointerId);
  svg.onpointermove = (moved) => {
    const { x, y } = spotOf(moved);
    drag.now = dragged(shape, event.target.dataset.grip, [Math.round(x - start.x), Math.round(y - start.y)], [plan.width, plan.depth]);
    drawPlan(session);
  };
  svg.onlostpointercapture = () => {
    const changes = Object.entries(drag.now).filter(([key, value]) => `${value}` !== `${shape[key]}`);
    drag = svg.onpointermove = svg.onlostpointercapture = null;
    if (changes.length) session.edit(...changes.map(([key, value]) => ({ action: "set", path: [...pathOf(shape), key], value })));
  };
}

/** The figures that a drag changes. Nothing is dragged off the table. */
function dragged(shape, grip, by, size) {
  if (grip === "radius") return { radius: Math.max(0, shape.radius + by[0]) };
  const keys = grip ? [grip] : shape.at ? ["at"] : ["from", "to"];
  const step = by.map((wanted, axis) => {
    const figures = keys.map((key) => shape[key][axis]);
    return within(wanted, -Math.min(...figures), Math.max(0, size[axis] - Math.max(...figures)));
  });
  return Object.fromEntries(keys.map((key) => [key, shape[key].map((figure, axis) => Number((figure + step[axis]).toFixed(3)))]));
}

function newFeature({ width, depth, features }) {
  const at = [width, depth].map((size) => Math.floor(within(size / 2 + (features.length % 4) * 4, 0, size)));
  return [{ action: "add", path: ["table", "features"], value: `{name: Rock, at: [${at.join(", ")}], radius: 2}` }];
}

/** Along the left, right, top or bottom edge, by turns. */
function newZone({ width, depth }, side) {
  const shares = [[0, 1, 1, 5], [5, 1, 6, 5], [2, 0, 4, 1], [2, 5, 4, 6]][side.index % 4];
  const figures = shares.map((sixths, n) => Math.floor(((n % 2 ? depth : width) * sixths) / 6));
  const corners = { from: figures.slice(0, 2), to: figures.slice(2) };
  return Object.entries(corners).map(([key, value]) => ({ action: "set", path: [...pathOf(side), key], value }));
}
