// Marking a fleet's damage, by clicking the sheet of one ship at a time.

import { byId, h, patch } from "./dom.js";
import { showPane } from "./panes.js";

/** `number` is the ship's, or 0 to stop. */
export function mark(session, number) {
  session.marking = number;
  showPane("sheet");
  byId("paper").scrollTop = 0;
  return session.refresh();
}

export function drawDamage(session) {
  const { markable, marking } = session.view;
  byId("paper").classList.toggle("marking", marking > 0);
  byId("sheets").onclick = ({ target: { dataset } }) =>
    dataset.group && session.edit({ action: "mark", path: [marking, dataset.group, Number(dataset.box)] });
  if (!marking) return patch(byId("damage"), markable.length > 0 && h("button", { onclick: () => mark(session, markable[0].number) }, "Mark damage"));
  patch(byId("damage"), [
    h("select", { "aria-label": "Ship to mark", value: marking, onchange: (event) => mark(session, Number(event.target.value)) },
      markable.map(({ number, title }) => h("option", { value: number }, title))),
    h("button.primary", { onclick: () => mark(session, 0) }, "Done"),
    h("p.hint", null, "Click a box or a system to cross it off, and click it again to clear it."),
  ]);
}

export function withAreas(sheet, areas) {
  sheet.append(...areas.map(({ group, box, rect: [x, y, width, height] }) =>
    h("rect.area", { x, y, width, height, "data-group": group, "data-box": box })));
  return sheet;
}
