// Other programs' files: which of their ships to save, under which rules, and whether as a fleet.

import { bullets, complain, labelled, meanwhile, question, tell, toast } from "./dialogs.js";
import { h, patch, plural } from "./dom.js";
import { change } from "./files.js";
import { addressOf, openText } from "./places.js";
import { ask, Refusal, STOPPED } from "./server.js";

const MOST_TOASTS = 2;

/** A lone ship opens, unsaved. Of several, those that are ticked are saved together, or not at all. */
export async function importFrom(source) {
  const found = await meanwhile("Importing…", ask("import", source));
  if (found.ships.length <= 1 && !found.left_out.length && !found.fleet_keys && !found.ships[0]?.line_keys) {
    for (const note of found.notes) toast(note, { seconds: 12 });
    if (found.ships[0]?.same) toast(`This ship is here already, as ${found.ships[0].same}.`, { kind: "warning" });
    const losses = found.findings.filter((finding) => finding.conversion); // the editor will list the others
    if (losses.length > MOST_TOASTS) await tell(`Importing ${found.ships[0]?.title ?? "this file"}`, findingList(losses));
    else for (const { words } of losses) toast(words, { kind: "warning", seconds: 30 });
    return found.ships.length && openText(found.ships[0].text);
  }
  const chosen = await choose(source, found);
  if (!chosen?.ships.length) return;
  const { saved, unchanged, fleet } = await saveAll(chosen);
  const { leftOut, ships, total } = chosen;
  const counts = [
    `Saved ${plural(saved.length, "design")}${fleet ? `, and a fleet of ${plural(ships.length, "ship")}` : ""}.`,
    unchanged.length > 0 && `${unchanged.length} more were here already.`,
  ].filter(Boolean).join(" ");
  if (leftOut.length) await tell(`${leftOut.length} of ${total} ships could not be saved`, [bullets(leftOut, "error"), h("p", null, counts)]);
  else toast(counts, { seconds: 8 });
  location.hash = fleet ? addressOf({ file: fleet }) : "";
}

/** Trying again is safe, since a design that is there already is not saved twice. */
async function saveAll({ ships, fleet, fleetKeys }) {
  try {
    return await change("save-ships", { ships, fleet, fleet_keys: fleetKeys });
  } catch (fault) {
    const title = fault.status === STOPPED ? `These ${ships.length} ships may not have been saved` : `None of these ${ships.length} ships was saved`;
    if (await question(title, h("p.error", null, fault.message), { yes: "Try again" })) return saveAll({ ships, fleet, fleetKeys });
    throw new Refusal(`${title}.`);
  }
}

async function choose(source, first) {
  let found = first;
  let loading = null;
  const unticked = new Set();
  const fleet = { wanted: Boolean(found.fleet), name: found.fleet || "Imported ships" };
  const body = h("div.body");
  const tick = (checked, set, ...words) =>
    h("label.tick", null, h("input", { type: "checkbox", checked, onchange: (event) => { set(event.target.checked); draw(); } }), words);
  const setShip = (index) => (on) => (on ? unticked.delete(index) : unticked.add(index));

  function onchange(event) {
    loading = meanwhile("Importing…", ask("import", { ...source, ruleset: event.target.value })).then((other) => {
      if (other.ships.length !== found.ships.length) unticked.clear();
      found = other;
    }, complain).finally(draw);
  }

  function draw() {
    patch(body, [
      h("div", null, found.left_out.length > 0 && [h("p.error", null, `${plural(found.left_out.length, "ship")} cannot be imported:`), bullets(found.left_out, "error")]),
      found.rule_sets.length > 1 && labelled("Rule set", h("select", { value: found.ruleset, "aria-label": "Rule set", onchange },
        found.rule_sets.map(({ id, title, house }) => h("option", { value: id }, house ? `${title} (${id})` : title)))),
      h("p.hint", null, found.about_rules),
      tick(!unticked.size, (on) => found.ships.forEach((_, index) => setShip(index)(on)), h("b", null, "All")),
      h("div.choices", null, found.ships.map((ship, index) => tick(!unticked.has(index), setShip(index), ship.title, remark(ship)))),
      tick(fleet.wanted, (on) => (fleet.wanted = on), "Make a fleet of them"),
      fleet.wanted && labelled("The fleet's name", h("input", { type: "text", value: fleet.name, required: true, oninput: (event) => (fleet.name = event.target.value) })),
      h("div", null, found.findings.length > 0 && [h("p", null, h("b", null, plural(found.findings.length, "finding"))), findingList(found.findings)]),
      found.notes.slice(found.left_out.length).map((note) => h("p.hint", null, note)),
    ]);
  }

  draw();
  if (!(await question("Import ships", body, { yes: "Import" }))) return null;
  await loading;
  const ships = found.ships.filter((_, index) => !unticked.has(index));
  return { ships, fleet: fleet.wanted ? fleet.name : "", fleetKeys: found.fleet_keys, leftOut: found.left_out, total: found.ships.length + found.left_out.length };
}

const findingList = (findings) =>
  h("ul.import-findings", null, findings.map(({ severity, words }) => h("li", null, h("b", { class: severity }, severity), " ", words)));

const remark = ({ points, legal, same, namesake }) =>
  h("small", null,
    same ? "here already, so not saved again · " : namesake && h("span.warning", null, `differs from ${namesake}; both will be kept · `),
    !legal && h("span.error", null, "not legal "), points && `${points} pts`);
