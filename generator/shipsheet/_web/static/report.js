// What the rules make of the text: the gauges, the findings, the sheets and the bill.

import { drawDamage, withAreas } from "./damage.js";
import { byId, h, icon, isVisible, parsedSvg, patch, plural } from "./dom.js";
import { showPane } from "./panes.js";
import { drawPlan } from "./plan.js";

const COLUMNS = { mass: "Mass", points: "Points", value: "Value" };

let painted = "";

export function clearReport() {
  for (const id of ["gauges", "findings", "plan", "damage", "sheets", "bill"]) patch(byId(id), []);
  painted = "";
}

export function drawReport(session, goTo) {
  const { view } = session;
  // While a figure is half typed there is no sheet; the last one stays, faded.
  const stale = !view.sheets.length && ["ship", "text"].includes(view.kind) && view.findings.length > 0;
  byId("panes").classList.toggle("stale", stale);
  patch(byId("findings"), findings(session, goTo));
  const gauges = stale ? [...byId("gauges").querySelectorAll(".gauge")].map((old) => old.cloneNode(true)) : view.gauges.map(gauge);
  patch(byId("gauges"), [h("div.gauges", null, gauges), billSwitch(view), verdict(view)]);
  drawPlan(session);
  drawDamage(session);
  if (stale) return;
  drawSheets(view);
  patch(byId("bill"), [
    view.unseen > 0 && h("p.empty", null, `${view.unseen} more in the download`),
    view.unfinished && !view.bill.length && h("p.empty", null, "Add ships, and their sheets will show here."),
    table(view.kind === "ship" ? "The bill" : "Roster", view.bill),
    table("Derived values", view.values),
  ]);
}

const gauge = ({ id, label, value, share, left, note, partial }) =>
  h("div.gauge", { id: `gauge-${id}`, class: left < 0 || partial ? "error" : left === 0 && "full", title: partial && "Some ships cannot be read, and are not counted" },
    h("b", null, value), " ", h("span", null, label),
    note && [h("small", null, note), h("div.meter", null, h("div", { style: `width: ${Math.min(100, share * 100)}%` }))]);

/** The bill is always under the sheet; this brings it to the top. */
function billSwitch({ kind }) {
  const { classList } = byId("paper");
  const onclick = (event) => event.currentTarget.setAttribute("aria-pressed", classList.toggle("bill-only"));
  return h("button", { id: "bill-switch", "aria-pressed": String(classList.contains("bill-only")), onclick }, kind === "ship" ? "Bill" : "Roster");
}

function verdict({ findings: all, unfinished, kind }) {
  const count = (severity) => all.filter((finding) => finding.severity === severity).length;
  const severity = ["error", "warning"].find(count);
  const number = severity && plural(count(severity), severity);
  const good = kind === "rules" ? "No mistakes" : "Legal";
  const words = severity === "error" ? number : unfinished ? "Needs ships" : severity ? `${good}, ${number}` : good;
  function onclick() {
    if (!isVisible(byId("findings"))) showPane("findings");
    byId("findings").querySelector("button")?.focus();
  }
  const tone = severity ?? (unfinished ? "note" : "good");
  return h("button", { id: "verdict", "aria-live": "polite", title: "To the findings (F8)", class: tone, hidden: kind === "theme", onclick }, words);
}

/** What has just been typed may have changed the mend, or made it needless. */
function mendsIn(view, { code, mend }) {
  const now = view.findings.find((each) => each.code === code && `${each.mend?.path}` === `${mend.path}`);
  return now ? [now.mend] : [];
}

const findings = (session, goTo) =>
  session.view.findings.map((finding) =>
    h("div.finding", { class: finding.severity },
      h("button.plain", { onclick: () => goTo(finding) },
        h("b", null, finding.severity),
        h("span", null, finding.words),
        h("small", null, finding.elsewhere ? [finding.elsewhere.file, " ", icon("open")] : [finding.line && `line ${finding.line} · `, finding.code])),
      finding.mend && h("button", { onclick: () => session.editFrom((view) => mendsIn(view, finding)) }, finding.mend.label)));

function drawSheets({ sheets, areas }) {
  if (painted === sheets.join() + areas.length) return;
  painted = sheets.join() + areas.length;
  const parsed = sheets.map(parsedSvg);
  for (const sheet of parsed) withAreas(sheet, areas).setAttribute("role", "img");
  patch(byId("sheets"), parsed); // most of a sheet stays as it was, and need not be laid out again
}

function table(title, lines) {
  const columns = Object.keys(COLUMNS).filter((key) => lines.some((line) => line[key] != null));
  return lines.length > 0 && h("table", null,
    h("thead", null, h("tr", null, h("th", null, title), columns.map((key) => h("th.figure", null, COLUMNS[key])))),
    h("tbody", null, lines.map((line) =>
      h("tr", { class: line.total && "total" },
        h("td", null, line.item, h("small", null, line.working, line.rule && ` [${line.rule}]`)),
        columns.map((key) => h("td.figure", null, line[key]))))));
}
