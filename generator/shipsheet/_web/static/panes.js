// Which panes are shown. A phone shows one at a time, and has tabs to choose it.

import { byId, h, patch } from "./dom.js";
import { prefer, preferences } from "./storage.js";

const PHONE = matchMedia("(max-width: 719px)");
const panes = byId("panes");

const hasForm = ({ view }) => view?.form.length !== 0;

export const yamlShown = (session) => !hasForm(session) || (PHONE.matches ? panes.dataset.pane === "yaml" : preferences.yaml);

export function showPane(name) {
  panes.dataset.pane = name;
  byId("paper").classList.toggle("bill-only", name === "bill");
  for (const tab of byId("tabs").children) tab.setAttribute("aria-pressed", tab.value === name);
}

export function showYaml(yaml) {
  if (PHONE.matches) showPane(yaml ? "yaml" : "form");
  else prefer({ yaml });
}

export function drawTabs(session, redraw) {
  const { kind, plan, findings = [] } = session.view ?? {};
  const tabs = {
    form: hasForm(session) && "Form", sheet: plan ? "Table" : "Sheet", bill: kind === "ship" ? "Bill" : "Roster",
    findings: findings.length ? `Findings ${findings.length}` : "Findings", yaml: "YAML",
  };
  if (!tabs.form && panes.dataset.pane === "form") panes.dataset.pane = "yaml";
  panes.classList.toggle("with-yaml", yamlShown(session));
  panes.classList.toggle("no-form", !hasForm(session) && kind !== "text");
  patch(byId("tabs"), Object.entries(tabs).map(([value, words]) => words &&
    h("button.plain", { value, "aria-pressed": String(panes.dataset.pane === value), onclick: () => { showPane(value); redraw(); } }, words)));
  PHONE.onchange = () => session.isShown && redraw();
}
