// Questions that need an answer, and remarks that do not.

import { byId, h } from "./dom.js";

/** Gives the value of the button that was pressed, or "" for the last one. The first is the usual one. */
export function question(title, body, buttons, { wide = false, leave = "Cancel" } = {}) {
  const dialog = byId("question");
  dialog.className = wide ? "wide" : "";
  dialog.replaceChildren(
    h("form", { method: "dialog" },
      h("h2", { id: "question-title" }, title),
      h("div.body", null, body),
      h("div.buttons", null,
        Object.entries(buttons).map(([value, label], index) =>
          h("button", { value, class: !index && "primary" }, label)),
        h("button", { formnovalidate: true }, leave))));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => dialog.open || resolve(dialog.returnValue)));
}

export const tell = (title, body) => question(title, body, {}, { leave: "Close" });

/** One of a list of answers to a question. */
export const option = (value, title, about, attributes) =>
  h("button.option", { value, ...attributes }, h("b", null, title), h("small", null, about));

export const labelled = (label, control) => h("label.field", null, h("span", null, label), control);

export const bullets = (lines, kind) => lines.length > 0 && h("ul", { class: kind }, lines.map((line) => h("li", null, line)));

const toasts = byId("toasts");

/** Only what is in an open dialog can lie over it. */
function raiseToasts() {
  const parent = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (toasts.parentElement !== parent) parent.append(toasts);
}

new MutationObserver(raiseToasts).observe(document.body, { subtree: true, attributeFilter: ["open"] });

/** Gives a way to take it down early. A fault stays longer, and so does what can be undone. */
export function toast(text, { kind = "", undo, offer = undo && { words: "Undo", act: undo }, seconds = kind || undo ? 12 : 4 } = {}) {
  for (const old of [...toasts.children]) if (old.firstChild.data === text) old.remove();
  const element = h("p.toast", { class: kind, onclick: () => element.remove() }, text, offer && h("button", { onclick: offer.act }, offer.words));
  toasts.append(element);
  raiseToasts();
  setTimeout(() => element.remove(), seconds * 1000);
  return () => element.remove();
}

export const complain = (fault) => toast(fault.message, { kind: "error" });

/** Says what is being done for as long as it takes. */
export const meanwhile = (text, work) => work.finally(toast(text, { seconds: 600 }));
