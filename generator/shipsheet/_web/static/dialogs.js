// Questions that need an answer, and remarks that do not.

import { byId, h } from "./dom.js";

/** Gives the value of the button that was pressed, or "" for Cancel. The first has the focus. */
export function question(title, body, buttons) {
  const dialog = byId("question");
  dialog.replaceChildren(
    h("form", { method: "dialog" },
      h("h2", { id: "question-title" }, title),
      body,
      h("div.buttons", null,
        Object.entries(buttons).map(([value, label], index) =>
          h("button", { value, class: !index && "primary" }, label)),
        h("button", null, "Cancel"))));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.returnValue)));
}

/** Gives a way to take it down early. A fault stays longer. */
export function toast(text, kind = "", seconds = kind === "error" ? 12 : 4) {
  for (const old of [...byId("toasts").children]) if (old.textContent === text) old.remove();
  const element = h("p.toast", { class: kind, onclick: () => element.remove() }, text);
  byId("toasts").append(element);
  setTimeout(() => element.remove(), seconds * 1000);
  return () => element.remove();
}

export const complain = (fault) => toast(fault.message, "error");
