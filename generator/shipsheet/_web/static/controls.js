// One control for each kind of value. A change is sent as it is made.

import { arcRing } from "./arcs.js";
import { byId, h, iconButton } from "./dom.js";

export const worst = (findings) =>
  ["error", "warning"].find((severity) => findings.some((each) => each.severity === severity)) ?? "";

export function control(spec, context) {
  const set = (value) => context.session.edit({ action: "set", path: spec.path, value });
  const own = context.findings.filter(({ at }) => `${at}.`.startsWith(`${spec.id}.`));
  const state = spec.required && spec.value === "" ? "error" : worst(own);
  const title = spec.hint;
  const common = { id: spec.id, "aria-description": title, "aria-invalid": state === "error" && "true", "aria-label": !spec.label && spec.hint };
  const name = spec.path.at(-1);
  return h("div.field", { class: `${spec.widget} ${state}`, title, "data-key": name },
    h("label", { for: spec.id }, spec.label),
    WIDGETS[spec.widget](spec, set, common, context));
}

const box = (spec, set, attributes) =>
  h("input", {
    type: "text", value: spec.value, placeholder: spec.usual, autocomplete: "off", spellcheck: "false",
    oninput: (event) => set(event.target.value), ...attributes,
  });

function number(spec, set, common) {
  function step(input, by) {
    const now = Number((input.value || spec.usual).toString().replace("−", "-"));
    const next = input.value === "" && spec.usual === "" ? Math.max(spec.least, Math.min(by, 1)) : now + by;
    input.value = Math.min(Math.max(Math.round(next) || 0, spec.least ?? -Infinity), spec.most ?? Infinity);
    set(input.value);
  }
  function onkeydown(event) {
    const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.target, by);
  }
  const button = (name, word, by) =>
    iconButton(name, word, { tabindex: -1, onclick: () => step(byId(spec.id), by) });
  const range = { role: "spinbutton", "aria-valuemin": spec.least, "aria-valuemax": spec.most, "aria-valuenow": spec.value || null };
  return h("span.stepper", null,
    button("minus", "Less", -1),
    box(spec, set, { ...common, ...range, inputmode: spec.least < 0 ? null : "numeric", onkeydown }),
    button("plus", "More", 1));
}

/** `options` are pairs of a value and its words. What the file says is shown, even if it is wrong. */
function select(spec, set, common, options, blank = spec.usual ? `${spec.usual} (usual)` : "–") {
  const strange = spec.value && !options.some(([value]) => value === spec.value);
  const all = [...(spec.required && spec.value ? [] : [["", blank]]), ...options, ...(strange ? [[spec.value, spec.value]] : [])];
  return h("select", { ...common, value: spec.value, onchange: (event) => set(event.target.value) },
    all.map(([value, words]) => h("option", { value }, words)));
}

function flag(spec, set, common) {
  if (spec.usual === false) {
    return h("input", { ...common, type: "checkbox", checked: spec.value === true, onchange: (event) => set(event.target.checked) });
  }
  const value = spec.value == null ? "" : String(spec.value);
  return select({ ...spec, value }, (word) => set(word ? word === "true" : null), common, [["true", "yes"], ["false", "no"]], "–");
}

function figures(spec, set, common) {
  const oninput = (event) => set([...event.target.parentNode.children].map((input) => input.value));
  return h("span.series", null, spec.value.map((value, index) =>
    box({ value }, null, { ...(index ? { "aria-label": `${spec.label} ${index + 1}` } : common), inputmode: "decimal", oninput })));
}

/** So many of each: the whole of it is sent, from what the boxes hold now. */
function tally(spec, set) {
  const id = (word) => `${spec.id}.${word}`;
  const send = () => set(Object.fromEntries(spec.options.map((word) => [word, byId(id(word)).value])));
  return h("div.fields", { id: spec.id }, spec.options.map((word) =>
    h("div.field", null,
      h("label", { for: id(word) }, word),
      number({ id: id(word), value: spec.value[word] ?? "", usual: 0, least: 0 }, send, { id: id(word) }))));
}

/** A house-rules file is named from the ship's own folder. */
function ruleset(spec, set, common, { ruleSets, session }) {
  const here = (session.file ?? "").split("/").slice(0, -1);
  function fromHere(file) {
    const parts = file.split("/");
    const shared = here.findIndex((part, index) => part !== parts[index]);
    const same = shared < 0 ? here.length : shared;
    return [...here.slice(same).map(() => ".."), ...parts.slice(same)].join("/");
  }
  const options = ruleSets.map(({ id, house }) => (house ? fromHere(id) : id));
  return select(spec, set, common, options.map((id) => [id, id]));
}

const WIDGETS = {
  text: box,
  yaml: box,
  choice: (spec, set, common) => select(spec, set, common, spec.options.map((word) => [word, spec.titles?.[word] ?? word])),
  arcs: arcRing,
  number,
  flag,
  figures,
  tally,
  ruleset,
};
