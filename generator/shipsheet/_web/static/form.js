// The form: Python's controls, set out in sections and lists.

import { control, isAbout, once, removeButton, worst } from "./controls.js";
import { mark } from "./damage.js";
import { byId, grouped, h, icon, iconButton, lazy, patch, price, touched } from "./dom.js";
import { FOCUSABLE } from "./focus.js";
import { specIn } from "./form-specs.js";
import { openPicker } from "./picker.js";
import { symbol } from "./pictures.js";
import { addressOf } from "./places.js";

const VARIANT = "A grey value follows its base";
const STEPS = { add: "Added", remove: "Taken out", change: "Changed" };

const isPattern = ({ path }) => ["remove", "change"].includes(path[0]);

const isBlock = ({ widget }) => ["list", "group", "base"].includes(widget);

export function drawForm(session, ruleSets, typing) {
  const { form, findings, kind, rules, sheets, variant } = session.view;
  const context = { session, ruleSets, findings };
  const placeOf = (each) => each.section || (isBlock(each) ? "blocks" : each.widget === "lines" ? "words" : "first");
  const { first = [], strays, blocks = [], words, looks, seldom } = Object.fromEntries(grouped(form, placeOf));
  const about = (controls) => [ruleSets, findings.filter((finding) => controls.some((each) => isAbout(finding, each)))];
  const part = (id, title, remark, controls) => controls && lazy(id, [title, remark, controls, about(controls), sheets.length > 0], () =>
    h("section", { id }, h("h2", null, title, h("small", null, remark)), fields(controls, context)));
  patch(byId("form"), !form.length ? h("p.empty", null, "This text has no form. Change it in the YAML.") : [
    part("first", variant ? "Variant" : kind, variant ? VARIANT : rules, first),
    h("div", null, part("strays", "Not in these rules", "", strays)),
    h("div", null, blocks.toSorted((a, b) => Boolean(a.typed) - Boolean(b.typed)).map((each) => h("section", null, block(each, context, "h2")))),
    part("words", "Story and rules", "Printed in the pack", words),
    part("looks", "Looks", "A picture can be dropped on the page", looks),
    seldom && lazy("more", [seldom, about(seldom)], () => folded("more", seldom, context)),
  ], typing);
  showHint();
}

// A tooltip is of no use to a finger or a keyboard, so the focused field's is spelt out.
byId("form").addEventListener("focusin", showHint);
for (const name of ["input", "click", "keydown"]) byId("form").addEventListener(name, (event) => touched(event.target));

function showHint() {
  const field = document.activeElement.closest("#form .field");
  byId("hint").textContent = field?.title ?? "";
}

/** The nearest thing that can take the focus, for a finding's place. */
export function controlFor(id) {
  for (let at = id; at.includes("."); at = at.slice(0, at.lastIndexOf("."))) {
    const element = byId(at);
    if (element?.matches(FOCUSABLE)) return element;
    if (element) return element.querySelector(`:scope > .fields :is(${FOCUSABLE})`) ?? element.querySelector(FOCUSABLE);
  }
  return null;
}

const fields = (controls, context) =>
  h("div.fields", null, controls.map((each) => (isBlock(each) ? block(each, context, "h3") : control(each, context))));

const folded = (id, controls, context, title = controls.map((each) => each.label).join(", ")) =>
  h("details", { id }, h("summary", null, title), fields(controls, context));

function block(spec, context, heading) {
  const { session } = context;
  const isStep = session.view.variant && spec.path.length === 1 && spec.path[0] in STEPS;
  const label = isStep ? STEPS[spec.path[0]] : spec.label;
  const title = h(heading, null, label, h("small", null, heading === "h2" && spec.hint));
  const attributes = { id: spec.id, role: "group", "aria-label": label };
  if (spec.widget === "base") return h("div.list", attributes, title, h("div.rows", null, spec.kept.map((each) => baseRow(each, session))));
  if (spec.widget === "group") {
    const shown = isPattern(spec) ? spec.fields.filter((each) => each.rows?.length !== 0) : spec.fields;
    return h("div.group", attributes, title, fields(shown, context),
      spec.may_name && h("button.add", { type: "button", onclick: () => openPicker(session, spec, "Fleets") }, "Use a saved fleet"));
  }
  async function onclick() {
    if (!spec.blank) return openPicker(session, spec);
    await session.edit({ action: "add", path: spec.path, value: spec.blank });
    byId(specIn(session.view, spec.id)?.rows.at(-1)?.id)?.querySelector("input")?.select();
  }
  return h("div.list", attributes,
    title,
    h("div.rows", null, spec.rows.map((each) => lazyRow(each, context))),
    !isPattern(spec) && h("button.add", { type: "button", onclick }, icon("plus"), `Add ${isStep ? "systems" : label.toLowerCase()}`));
}

const named = (spec) => h("span.named", null, h("b", null, spec.title), price(spec));

const baseRow = (spec, session) =>
  h("div.row.headed.kept", { id: spec.id, role: "group", "aria-label": spec.title },
    h("div.head", null, symbol(spec), named(spec)),
    h("p.hint", null, spec.hint),
    h("span.tools", null,
      spec.change.length > 0 && h("button", { type: "button", "aria-label": `Change ${spec.title}`, onclick: once(() => session.edit(...spec.change)) }, "Change"),
      spec.take_out.length > 0 && iconButton("cross", `Take out ${spec.title}`, { onclick: once(() => session.edit(...spec.take_out)) })));

/** A count that has just been typed changes the numbers of the ships below it. */
async function markLine(session, { id }) {
  await session.settled();
  await mark(session, specIn(session.view, id)?.ship ?? 0);
}

/** What was changed comes back in place of its changed copy. */
function putBack({ path, replaced_by: copy }, name, session) {
  const removing = (...paths) => once(() => session.edit(...paths.map((each) => ({ action: "remove", path: each }))));
  const title = copy && `In place of the added ${copy.title}`;
  return [
    h("button", { type: "button", "aria-label": `Put back ${name}`, title, onclick: copy ? removing(copy.path, path) : removing(path) }, "Put back"),
    copy && h("button", { type: "button", "aria-label": `Keep both of ${name}`, title: `Put it back beside the added ${copy.title}`, onclick: removing(path) }, "Keep both"),
  ];
}

function lazyRow(spec, context) {
  const findings = context.findings.filter((finding) => isAbout(finding, spec));
  return lazy(spec.id, [spec, findings, context.ruleSets.length], () => row(spec, { ...context, findings }));
}

function row(spec, context) {
  const { session, findings } = context;
  const { true: seldom, false: usual = [] } = Object.fromEntries(grouped(spec.fields, (each) => Boolean(each.seldom)));
  const blocks = usual.filter(isBlock);
  const own = findings.filter(({ at }) => !blocks.some((each) => each.rows && at.startsWith(`${each.id}.`) || at.startsWith(`${each.id}.ships.`)));
  const name = spec.title || spec.fields[0]?.value || "this line";
  const remove = { action: "remove", path: spec.path };
  const tools = h("span.tools", null,
    spec.link && h("a.button.plain", { href: addressOf({ file: spec.link }), title: `Open ${spec.link}`, "aria-label": `Open ${spec.link}` }, icon("open")),
    !spec.single && !spec.fixed && iconButton("copy", `Copy ${name}`, { onclick: once(() => session.edit({ action: "copy", path: spec.path })) }),
    isPattern(spec) ? putBack(spec, name, session) : removeButton(name, () => session.edit(remove)));
  const ring = usual.find((each) => each.widget === "arcs");
  const rest = usual.filter((each) => each !== ring && !isBlock(each));
  const headed = spec.title && !spec.single;
  const state = spec.unread ? "error" : worst(own);
  return h("div.row", { id: spec.id, role: "group", "aria-label": name, class: `${state} ${headed ? "headed" : spec.single ? "single" : ""}` },
    h("div.head", { title: spec.hint }, headed && [symbol(spec), named(spec)]),
    h("div.fields", null,
      rest.map((each) => control(spec.single ? { ...each, hint: name } : each, context)),
      spec.ship && h("button", { type: "button", "aria-label": `Mark damage on ${name}`, onclick: () => markLine(session, spec) }, "Damage"),
      spec.single && h("span.hint", null, spec.title),
      isPattern(spec) && h("span.hint", null, [spec.said, spec.replaced_by && "replaced by an added one"].filter(Boolean).join(" · "))),
    ring && control(ring, context),
    tools,
    h("div.inner", null, blocks.map((each) => block(each, context, "h3"))),
    seldom && folded(`${spec.id}-more`, seldom, context, spec.line ? "More" : undefined),
    spec.unread && h("p.remark.error", null, "This ship cannot be read, so it is not in the total."),
    own.map((finding) => h("p.remark", { class: finding.severity }, finding.words,
      finding.mend && [" ", h("button.small", { type: "button", onclick: once(() => session.edit(finding.mend)) }, finding.mend.label)])));
}
