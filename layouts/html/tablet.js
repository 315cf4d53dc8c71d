// This only records marks, each under the identity of its system. What they mean comes with the page, as data.

import { GameMarks } from "./tablet-marks.js";
import { linkParts } from "./tablet-navigation.js";
import { hasUnplacedMarks, showOffers } from "./tablet-offers.js";
import { takeOverReleased } from "./tablet-released.js";
import { nextFleet } from "./tablet-saving.js";
import { MarkStore } from "./tablet-store.js";

function show(ship) {
  const lost = { ...ship.lost(), ...ship.consequences() };
  for (const mark of ship.article.querySelectorAll("[data-key]")) {
    const crossed = Number(mark.dataset.index) < (lost[mark.dataset.key] ?? 0);
    mark.classList.toggle("crossed", crossed);
    if (mark.tagName === "BUTTON") mark.setAttribute("aria-pressed", crossed);
  }
  const finished = ship.finished().filter((key) => key in ship.data.rows && lost[key] !== ship.data.lost[key]);
  ship.article.querySelector(".status").textContent = ship.data.rows[finished.at(-1)] ?? "";
  for (const input of ship.inputs) {
    const written = ship.writtenIn(input);
    if (input.type === "checkbox") input.checked = Boolean(written);
    else if (input.value !== written) input.value = written;
  }
}

/** Brings the sheets under `root` to life, until `signal` ends it. `save` is given the next game's fleet, and this game. */
export function showSheets(root, save, signal) {
  root.getElementById("no-script")?.remove();
  const store = new MarkStore(() => (root.getElementById("storage").hidden = false));
  const games = JSON.parse(root.getElementById("fleets").textContent).map(
    (fleet, at) => new GameMarks(store, fleet, root.querySelector(`[data-fleet="${at}"]`)),
  );
  const ships = games.flatMap((game) => game.ships);
  let lastTap = null;

  function catchUp() {
    store.reload();
    for (const game of games) game.callRoll();
  }

  function change(work) {
    catchUp();
    work?.();
    ships.forEach(show);
    for (const game of games) showOffers(game, games, change);
  }

  // A run of boxes is crossed off from its first, as on the printed sheet.
  function tap(ship, button) {
    const { key } = button.dataset;
    catchUp();
    if (key in ship.consequences()) {
      ship.article.querySelector(".status").textContent = "That went with another loss, and comes back with it.";
      return;
    }
    const run = ship.data.runs.find(({ systems }) => systems.includes(key));
    const before = ship.lostOf(run);
    const undoing = lastTap?.button === button && String(lastTap.after) === String(before);
    const after = undoing ? lastTap.before : ship.lostAfterTap(run, key, Number(button.dataset.index));
    lastTap = undoing ? null : { button, before, after };
    ship.keep(ship.damageMark(run, after));
    show(ship);
  }

  for (const ship of ships) {
    ship.article.addEventListener("click", ({ target }) => target.dataset.key && tap(ship, target));
    for (const part of [ship.article, ship.row]) {
      part?.addEventListener("input", ({ target }) => {
        catchUp();
        ship.keep(ship.writtenMark(target, target.type === "checkbox" ? target.checked : target.value));
      });
    }
  }
  for (const game of games) {
    game.main.querySelector(".clear").addEventListener("click", () => {
      if (confirm(`Clear all marks and orders of ${game.data.heading}?`)) change(() => game.clear());
    });
    game.main.querySelector(".save").addEventListener("click", () => {
      change();
      if (hasUnplacedMarks(game) && !confirm("The marks listed over the sheets would be left out. Save without them?")) return;
      save(nextFleet(game), game);
    });
  }
  linkParts(root, games);
  // A page that was asleep has missed the other tabs' changes.
  for (const name of ["storage", "pageshow"]) addEventListener(name, () => change(), { signal });
  document.addEventListener("visibilitychange", () => change(), { signal });
  change(() => takeOverReleased(store, ships));
}
