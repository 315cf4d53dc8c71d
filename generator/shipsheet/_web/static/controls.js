// One control for each kind of value. A change is sent as it is made.

import { arcRing } from "./arcs.js";
import { byId, h, icon, iconButton } from "./dom.js";
import { specIn } from "./form-specs.js";
import { colour, picture, styleButton } from "./looks.js";
import { openPicker } from "./picker.js";
import { addressOf } from "./places.js";
import { typeOverZeros } from "./zeros.js";

const LONG_OPTION = 11; // letters; a list with a longer one takes two columns
const NONE = "\n"; // no file has this; it makes a variant do without its base's value
const WORDS = {
  auto: ["Fit", "Keep the mass at the least that holds it all"],
  fill: ["Fill", "Keep the hull as large as the mass that is left allows"],
};

typeOverZeros(byId("form"));

export const worst = (findings) =>
  ["error", "warning"].find((severity) => findings.some((each) => each.severity === severity)) ?? "";

export const isAbout = ({ at }, { id }) => `${at}.`.startsWith(`${id}.`);

/** A double click acts once: by its second click something else has moved under the pointer. */
export const once = (act) => (event) => event.detail > 1 || act();

export const removeButton = (name, remove) => iconButton("cross", `Remove ${name}`, { onclick: once(remove) });

export function control(spec, context) {
  const { session } = context;
  const set = (value, action = "set") => session.edit({ action, path: spec.path, value, id: spec.id });
  const own = context.findings.filter((finding) => isAbout(finding, spec));
  const state = spec.required && spec.value === "" ? "error" : worst(own);
  const title = spec.hint;
  const common = { id: spec.id, "aria-description": title, "aria-invalid": state === "error" && "true", "aria-label": !spec.label && spec.hint };
  const name = spec.path.at(-1);
  const widget = WIDGETS[spec.widget](spec, set, common, context);
  const isWide = spec.widget === "figures" ? spec.value.length > 2 : [...(widget.options ?? [])].some(({ text }) => text.length > LONG_OPTION);
  const shape = isWide ? "wide" : widget.querySelector(".layer + .layer") ? "layered" : "";
  const removes = (spec.removable && (spec.path.length === 1 || spec.usual === "none")) || spec.widget === "stray";
  return h("div.field", { class: `${spec.widget} ${state} ${shape}`, title, "data-key": name },
    h("span.label", null,
      h("label", { for: spec.id }, spec.label),
      spec.word in WORDS && wordButton(spec, session),
      name === "style" && styleButton(spec, set, session)),
    h("span.with-tools", null, widget, removes && removeButton(spec.label, () => session.edit({ action: "remove", path: spec.path }))));
}

/** An emptied key keeps its place until its box is left. */
function typed(set, values) {
  return {
    oninput({ target }) {
      target.typedIn = true;
      set(values(target), "type");
    },
    onblur({ target }) {
      if (target.typedIn && target !== document.activeElement && ![values(target)].flat().join("").trim()) set("");
      if (target !== document.activeElement) target.typedIn = false;
    },
  };
}

/** What is in force while the box is empty. */
const greyValue = ({ usual, in_force: inForce }) => (usual === "" || usual == null ? inForce : usual);

const box = (spec, set, attributes, values = (input) => input.value) =>
  h("input", { type: "text", value: spec.value, placeholder: greyValue(spec), autocomplete: "off", spellcheck: "false", ...typed(set, values), ...attributes });

function lines(spec, set, common) {
  const rows = spec.value.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / 60), 0);
  return h("textarea", { ...common, rows: Math.min(12, Math.max(2, rows)), value: spec.value, placeholder: spec.usual, ...typed(set, (area) => area.value) });
}

function number(spec, set, common, values) {
  function step(input, by) {
    const figure = (shown) => parseFloat(String(shown).replace("−", "-"));
    const now = [input.value || spec.usual, spec.worked].map(figure).find(Number.isFinite);
    const next = now === undefined ? Math.max(spec.least, Math.min(by, 1)) : now + by;
    input.value = Math.min(Math.max(Math.round(next) || 0, spec.least ?? -Infinity), spec.most ?? Infinity);
    set(values ? values(input) : input.value);
  }
  function onkeydown(event) {
    const by = { ArrowUp: 1, ArrowDown: -1, PageUp: 10, PageDown: -10 }[event.key];
    if (!by) return;
    event.preventDefault();
    step(event.target, by);
  }
  const button = (name, word, by) =>
    iconButton(name, word, { tabindex: -1, onclick: () => step(byId(common.id), by) });
  const range = { role: "spinbutton", "aria-valuemin": spec.least, "aria-valuemax": spec.most, "aria-valuenow": Number(spec.value) || null };
  return h("span.stepper", null,
    button("minus", "Less", -1),
    box(spec, set, { ...common, ...range, inputmode: spec.least < 0 ? null : "numeric", onkeydown }, values),
    button("plus", "More", 1));
}

const isLeftToRules = (spec) => Boolean(spec.word) && String(spec.value || spec.usual).toLowerCase() === spec.word;

/** Only one figure can be left to the rules, so any other that is keeps what it has come to. */
function wordButton(spec, session) {
  const [words, title] = WORDS[spec.word];
  const setTo = (each, value) => ({ action: "set", path: each.path, value });
  function edits(view) {
    const fixed = view.form.filter((each) => isLeftToRules(each) && each.worked).map((each) => setTo(each, each.worked));
    return isLeftToRules(specIn(view, spec.id) ?? spec) ? fixed : [...fixed, setTo(spec, spec.word)];
  }
  const onclick = () => session.editFrom(edits);
  const isOn = isLeftToRules(spec);
  return h("button.small", { type: "button", title, "aria-label": `${words} ${spec.label.toLowerCase()}`, "aria-pressed": String(isOn), onclick },
    isOn && spec.worked ? `${words}: ${spec.worked}` : words);
}

const inheritedLayers = (spec) => Array.isArray(spec.usual) && !spec.given && spec.usual;

/** A number for each layer, from the innermost out. A variant shows its base's until it has its own. */
function layers(spec, set, common, { session }) {
  const inherited = inheritedLayers(spec);
  const shown = inherited || spec.value;
  const change = (changed) => session.editFrom((view) => {
    const now = specIn(view, spec.id);
    return now ? [{ action: "set", path: now.path, value: changed(inheritedLayers(now) || now.value) }] : [];
  });
  function values(input) {
    const boxes = [...input.closest(".layer-list").querySelectorAll("input")];
    const typed = boxes.map((each) => each.value);
    return inherited && typed.join("") ? typed.map((value, index) => value || inherited[index]) : typed;
  }
  const name = spec.label.toLowerCase();
  return h("span.layer-list", null,
    shown.map((value, index) => h("span.layer", null,
      number({ ...spec, value: inherited ? "" : value, usual: inherited ? value || 0 : spec.usual === "none" ? "none" : 0 }, set,
        index ? { id: `${spec.id}.${index}`, "aria-label": `${spec.label}, layer ${index + 1}` } : common, values),
      shown.length > 1 && h("small", null, index ? `layer ${index + 1}` : "innermost"),
      index > 0 && removeButton(`${name} layer ${index + 1}`, () => change((all) => all.toSpliced(index, 1))))),
    h("button.small", { type: "button", hidden: !Number(shown[0]), "aria-label": `Add an outer layer of ${name}`, onclick: () => change((all) => [...all, 1]) }, icon("plus"), "Outer layer"));
}

/** `options` are pairs of a value and its words. What the file says is shown, even if it is wrong. */
function select(spec, set, common, options) {
  const grey = greyValue(spec);
  const blank = grey ? `(${options.find(([value]) => value === grey)?.[1] ?? grey})` : spec.required ? "Choose…" : "(not set)";
  const strange = spec.value && !options.some(([value]) => value === spec.value);
  const none = spec.droppable && spec.usual !== "none" ? [[NONE, "none"]] : [];
  const onchange = ({ target }) => (target.value === NONE ? set(null, "drop") : set(target.value));
  const all = [...(spec.required && spec.value ? [] : [["", blank]]), ...options, ...none, ...(strange ? [[spec.value, spec.value]] : [])];
  return h("select", { ...common, value: spec.value, onchange },
    all.map(([value, words]) => h("option", { value }, words)));
}

function flag(spec, set, common) {
  if (spec.usual === false) {
    return h("input", { ...common, type: "checkbox", checked: spec.value === true, onchange: (event) => set(event.target.checked) });
  }
  const value = spec.value == null ? "" : String(spec.value);
  const usual = { true: "yes", false: "no" }[spec.usual] ?? spec.usual;
  return select({ ...spec, value, usual, droppable: false }, (word) => set(word ? word === "true" : null), common, [["true", "yes"], ["false", "no"]]);
}

function figures(spec, set, common) {
  const values = (input) => [...input.closest(".series").querySelectorAll("input")].map((each) => each.value);
  return h("span.series", null, spec.value.map((value, index) => {
    const title = spec.titles[index];
    const own = { ...(!index && common), "aria-label": `${spec.label}, ${title ?? index + 1}`, inputmode: "decimal" };
    return h("span", null, box({ value, usual: spec.given ? 0 : "" }, set, own, values), title && h("small", null, title));
  }));
}

/** So many of each: the whole of it is sent, from what the boxes hold now. */
function tally(spec, set) {
  const id = (word) => `${spec.id}.${word}`;
  const values = () => Object.fromEntries(spec.options.map((word) => [word, byId(id(word)).value]));
  return h("div.fields", { id: spec.id }, spec.options.map((word) =>
    h("div.field", null,
      h("label", { for: id(word) }, word),
      number({ value: spec.value[word] ?? "", usual: 0, least: 0 }, set, { id: id(word) }, values))));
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
  return select({ ...spec, droppable: false }, set, common, options.map((id) => [id, id]));
}

/** The name of another file, or of a built-in. */
const source = (spec, set, common, { session }) =>
  h("span.with-tools", null,
    h("button.source", { ...common, type: "button", onclick: () => openPicker(session, spec, spec.label) }, spec.value || "Choose…"),
    spec.link && h("a.button.plain", { href: addressOf({ file: spec.link }), title: `Open ${spec.link}`, "aria-label": `Open ${spec.link}` }, icon("open")),
    spec.path.at(-1) === "fleet" && removeButton("this fleet", () => set("")));

const WIDGETS = {
  text: (spec, set, common) => box(spec, set, common),
  yaml: (spec, set, common) => box(spec, set, common),
  choice: (spec, set, common) => select(spec, set, common, spec.options.map((word) => [word, spec.titles?.[word] ?? word])),
  stray: (spec, _, common) => h("input", { ...common, type: "text", readonly: true, value: spec.value }),
  number: (spec, set, common) => number(spec, set, common),
  picture: (spec, set, common, { session }) => picture(spec, session, select(spec, set, common, spec.options.map((word) => [word, word]))),
  arcs: arcRing,
  colour,
  lines,
  layers,
  flag,
  figures,
  tally,
  ruleset,
  source,
};
