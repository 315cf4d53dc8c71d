// The form: the server's controls, set out in sections and lists.

import { control, worst } from "./controls.js";
import { byId, h, icon, iconButton, lazy, patch, price, symbol } from "./dom.js";
import { openPicker } from "./picker.js";

const FOCUSABLE = "input, select, [tabindex='0'], button:not([tabindex])";
const VARIANT = "This is a variant of another design. What it adds and removes is changed in the YAML.";

const isBlock = ({ widget }) => widget === "list" || widget === "group";

export function drawForm(session, ruleSets, typing) {
  const { form, findings, kind, rules, variant } = session.view;
  const context = { session, ruleSets, findings };
  const usual = form.filter((each) => !each.seldom);
  const seldom = form.filter((each) => each.seldom);
  const list = document.activeElement?.closest(".list");
  patch(byId("form"), !form.length ? h("p.empty", null, "This text has no form. Change it in the YAML.") : [
    h("section", null,
      h("h2", null, kind, h("small", null, rules)),
      fields(usual.filter((each) => !isBlock(each)), context),
      variant && h("p.hint", null, VARIANT)),
    usual.filter(isBlock).toSorted((a, b) => Boolean(a.typed) - Boolean(b.typed)).map((each) => h("section", null, block(each, context, "h2"))),
    seldom.length > 0 && h("details", { id: "more" },
      h("summary", null, seldom.map((each) => each.label).join(", ")),
      fields(seldom, context)),
  ], typing);
  // The row that had the focus may have just been removed.
  if (document.activeElement === document.body) list?.querySelector(":scope > .add")?.focus();
  showHint();
}

// A tooltip is of no use to a finger or a keyboard, so the focused field's is spelt out.
byId("form").addEventListener("focusin", showHint);

function showHint() {
  const field = document.activeElement.closest("#form .field");
  byId("hint").textContent = field?.title ?? "";
}

/** The nearest thing that can take the focus, for a finding's place. */
export function controlFor(id) {
  for (let at = id; at.includes("."); at = at.slice(0, at.lastIndexOf("."))) {
    const element = byId(at);
    if (element?.matches(FOCUSABLE)) return element;
    if (element) return element.querySelector(`.fields :is(${FOCUSABLE})`) ?? element.querySelector(FOCUSABLE);
  }
  return null;
}

const fields = (controls, context) =>
  h("div.fields", null, controls.map((each) => (isBlock(each) ? block(each, context, "h3") : control(each, context))));

function block(spec, context, heading) {
  const title = h(heading, null, spec.label, h("small", null, spec.hint));
  const attributes = { id: spec.id, role: "group", "aria-label": spec.label };
  if (spec.widget === "group") return h("div.group", attributes, title, fields(spec.fields, context));
  const { session } = context;
  async function onclick() {
    if (!spec.typed) return openPicker(session, spec);
    await session.edit({ action: "add", path: spec.path, value: "New" });
    byId(`${spec.id}.${spec.rows.length}.value`)?.select();
  }
  return h("div.list", attributes,
    title,
    h("div.rows", null, spec.rows.map((each) => lazyRow(each, context))),
    h("button.add", { type: "button", onclick }, icon("plus"), `Add ${spec.label.toLowerCase()}`));
}

function lazyRow(spec, context) {
  const findings = context.findings.filter(({ at }) => `${at}.`.startsWith(`${spec.id}.`));
  return lazy(spec.id, [spec, findings], () => row(spec, { ...context, findings }));
}

function row(spec, context) {
  const { session, findings } = context;
  const inner = spec.fields.filter(isBlock).map((each) => `${each.id}.`);
  const own = findings.filter(({ at }) => !inner.some((id) => at.startsWith(id)));
  const name = spec.title || spec.fields[0]?.value || "this line";
  // Until the server has answered, a second click would be for a row that has moved.
  const act = (action) => () => session.busy || session.edit({ action, path: spec.path });
  const tools = h("span.tools", null,
    !spec.single && iconButton("copy", `Copy ${name}`, { onclick: act("copy") }),
    iconButton("cross", `Remove ${name}`, { onclick: act("remove") }));
  const ring = spec.fields.find((each) => each.widget === "arcs");
  const rest = spec.fields.filter((each) => each !== ring && !isBlock(each));
  const headed = spec.title && !spec.single;
  return h("div.row", { id: spec.id, role: "group", "aria-label": name, class: `${worst(own)} ${headed ? "headed" : spec.single ? "single" : ""}` },
    h("div.head", { title: spec.hint }, headed && [symbol(spec), h("span.named", null, h("b", null, spec.title), price(spec))]),
    h("div.fields", null,
      rest.map((each) => control(spec.single ? { ...each, hint: name } : each, context)),
      spec.single && h("span.hint", null, spec.title)),
    ring && control(ring, context),
    tools,
    spec.fields.filter(isBlock).map((each) => block(each, context, "h3")),
    own.map((finding) => h("p.remark", { class: finding.severity }, finding.message)));
}
