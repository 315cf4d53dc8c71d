// Building elements, and bringing those on the page up to date without losing the focus.
// Text only ever becomes text nodes, so a ship's name cannot become markup.

const SVG = "http://www.w3.org/2000/svg";
const DRAWN = new Set(["svg", "path", "text", "g", "rect", "circle"]);
const HANDLERS = ["onclick", "oninput", "onchange", "onkeydown", "onblur"];

export const byId = (id) => document.getElementById(id);

/** `h("button.plain", {onclick}, "Save")`. What is null or false is left out. */
export function h(name, attributes, ...children) {
  const [tag, ...classes] = name.split(".");
  const element = DRAWN.has(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
  const { value, class: more, ...rest } = attributes ?? {};
  if (classes.length || more) element.setAttribute("class", [...classes, more || ""].join(" ").trim());
  for (const [key, given] of Object.entries(rest)) {
    if (HANDLERS.includes(key)) element[key] = given;
    else if (given != null && given !== false) element.setAttribute(key, given === true ? "" : given);
  }
  element.append(...present(children));
  if (value != null) element.value = value;
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

/** Stands for what `build` gives, which is not built while the page has it for the same `data`. */
export function lazy(id, data, build) {
  return Object.assign(h("div", { id, "data-lazy": true }), { build, source: JSON.stringify(data) });
}

function built(node) {
  if (node.build) return built(Object.assign(node.build(), { source: node.source }));
  for (const inner of node.querySelectorAll?.("[data-lazy]") ?? []) inner.replaceWith(built(inner));
  return node;
}

/** After the user has changed a control, so that it is brought back to its data if that stays as it was. */
export function touched(element) {
  for (let each = element; each; each = each.parentElement) if (each.source) each.source = null;
}

/** Gives `parent` these children. With `typing`, the focused box keeps what is in it. */
export function patch(parent, children, typing = true) {
  const wanted = present([children]).map((c) => (c instanceof Node ? c : new Text(c)));
  const olds = [...parent.childNodes];
  // One box more on a sheet must not shift, and so redraw, all that follows it.
  let kept = null;
  while (isSameDrawing(olds.at(-1), wanted.at(-1))) {
    kept = olds.pop();
    wanted.pop();
  }
  wanted.forEach((child, index) => {
    const old = olds[index];
    if (!old) parent.insertBefore(built(child), kept);
    else if ((old.nodeName !== child.nodeName && !child.build) || old.id !== child.id) old.replaceWith(built(child));
    else if (!(old instanceof Text)) update(old, child, typing);
    else if (old.data !== child.data) old.data = child.data;
  });
  for (const old of olds.slice(wanted.length)) old.remove();
}

/** What was parsed has no handlers, so its markup is all there is to compare. */
const isSameDrawing = (old, fresh) => old && fresh && fresh.ownerDocument !== document && old.isEqualNode(fresh);

function update(old, fresh, typing) {
  if (fresh.build) {
    if (old.source === fresh.source) return;
    old.source = old.contains(document.activeElement) ? null : fresh.source; // a box may differ from its data
    return update(old, fresh.build(), typing);
  }
  if (isSameDrawing(old, fresh)) return;
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const handler of HANDLERS) if (old[handler] || fresh[handler]) old[handler] = fresh[handler];
  const { value, checked } = fresh;
  patch(old, [...fresh.childNodes], typing);
  if (!["input", "select", "textarea", "progress"].includes(old.localName)) return;
  if (old.type === "checkbox" || old.type === "radio") old.checked = checked;
  else if (old.localName !== "select" && typing && old === document.activeElement) return;
  else if (old.value !== value) old.value = value;
}

const ICONS = {
  back: "M12 4l-6 6 6 6",
  undo: "M7 4L3 8l4 4M3 8h9a4.5 4.5 0 010 9H8",
  redo: "M13 4l4 4-4 4M17 8H8a4.5 4.5 0 000 9h4",
  code: "M7 5l-5 5 5 5M13 5l5 5-5 5",
  download: "M10 3v10M6 9l4 4 4-4M3 17h14",
  play: "M6 3l11 7-11 7z",
  plus: "M10 4v12M4 10h12",
  minus: "M4 10h12",
  cross: "M5 5l10 10M15 5L5 15",
  copy: "M7 7h10v10H7zM13 7V3H3v10h4",
  more: "M4 10h.5M9.75 10h.5M15.5 10h.5",
  open: "M8 4H4v12h12v-4M11 3h6v6M17 3l-8 8",
  flag: "M5 18V3M5 4h11l-3 4 3 4H5",
  fleet: "M10 2l3 7H7zM5 11l3 7H2zM15 11l3 7h-6z",
};

export const icon = (name) =>
  h("svg.icon", { viewBox: "0 0 20 20", "aria-hidden": "true" }, h("path", { d: ICONS[name] }));

export const iconButton = (name, label, attributes) =>
  h("button.plain", { type: "button", title: label, "aria-label": label, ...attributes }, icon(name));

export const logo = (alt) => h("img", { src: new URL("logo.svg", import.meta.url), alt });

export const isVisible = (element) => element.getClientRects().length > 0;

/** A map from each key to its items, in their order. */
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export const plural = (number, thing) => `${number} ${thing}${number === 1 ? "" : "s"}`;

/** Only Python's own drawings come here, in which a user's words are already escaped. */
export const parsedSvg = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;

export function offerFile(name, blob) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const price = ({ mass, points }, tooHeavy = false) =>
  h("span.price", null,
    mass != null && h("span.mass", { class: tooHeavy && "over" }, h("b", null, mass), " mass "),
    points != null && h("span.points", null, h("b", null, points), " pts"));

const wordsOf = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);

/** Whether every word of the search, or its singular, starts a word of the text or lies inside one. */
export function matches(search, text) {
  const known = wordsOf(text);
  const isKnown = (word) => known.some((other) => (word.length > 2 ? other.includes(word) : other.startsWith(word)));
  const singulars = (word) => (word.length > 3 ? [word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")] : []);
  return wordsOf(search).every((word) => [word, ...singulars(word)].some(isKnown));
}

const MOST_CARDS = 120; // in a group; the search finds the rest

export const grid = (cards, card) =>
  h("div.cards", null, cards.slice(0, MOST_CARDS).map(card),
    cards.length > MOST_CARDS && h("p.empty", null, `${cards.length - MOST_CARDS} more. Search to find them.`));
