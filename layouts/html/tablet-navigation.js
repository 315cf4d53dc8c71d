// @ts-check
// Getting about the page: between a ship and its orders, and within the orders chart.

/** @typedef {import("./tablet-marks.js").GameMarks} ShownGame */
/** @typedef {import("./tablet-marks.js").ShipMarks} ShownShip */

/** @param {Element} part */
function heightOnScreen(part) {
  const { top, bottom } = part.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, innerHeight) - Math.max(top, 0));
}

/**
 * Of those that show equally, the first.
 * @template T
 * @param {T[]} all
 * @param {(each: T) => Element} partOf
 */
function mostOnScreen(all, partOf) {
  const heights = all.map((each) => Math.round(heightOnScreen(partOf(each))));
  return all[heights.indexOf(Math.max(...heights))];
}

/**
 * The nav's buttons lead to the fleet that is on the screen, and to the ship last used in it.
 * @param {Document | ShadowRoot} root
 * @param {ShownGame[]} games
 */
export function linkParts(root, games) {
  /** @type {Map<ShownGame, ShownShip>} */
  const lastUsed = new Map();
  const gameOnScreen = () => mostOnScreen(games, (game) => game.main);
  const shipOf = (/** @type {ShownGame} */ game) => lastUsed.get(game) ?? game.ships[0];

  /** @param {ShownShip} ship */
  function use(ship) {
    shipOf(ship.game).row?.classList.remove("current");
    ship.row?.classList.add("current");
    lastUsed.set(ship.game, ship);
  }

  /** @param {ShownShip} ship */
  function goToShip(ship) {
    use(ship);
    ship.article.scrollIntoView();
    ship.article.focus({ preventScroll: true });
  }

  /** @param {ShownGame} game */
  function goToOrders(game) {
    const mostShown = mostOnScreen(game.ships, (ship) => ship.article);
    const hasMovedOn = heightOnScreen(mostShown.article) > 2 * heightOnScreen(shipOf(game).article);
    const ship = hasMovedOn ? mostShown : shipOf(game);
    use(ship);
    game.main.querySelector(".orders")?.scrollIntoView();
    if (ship.row) showRow(ship.row);
  }

  for (const ship of games.flatMap((game) => game.ships)) {
    ship.article.addEventListener("click", () => use(ship));
    ship.row?.querySelector("button")?.addEventListener("click", () => goToShip(ship));
  }
  root.querySelector(".to-ships")?.addEventListener("click", () => goToShip(shipOf(gameOnScreen())));
  root.querySelector(".to-orders")?.addEventListener("click", () => goToOrders(gameOnScreen()));
  const choice = /** @type {HTMLSelectElement} */ (root.querySelector("nav select"));
  choice.addEventListener("change", () => {
    const [fleet, part] = choice.value.split(" ");
    const game = games[Number(fleet)];
    if (part === "orders") goToOrders(game);
    else if (part === "tables") game.main.querySelector(".tables")?.scrollIntoView();
    else goToShip(game.ships[Number(part)]);
    choice.selectedIndex = 0;
  });
  for (const chart of root.querySelectorAll(".chart")) {
    chart.addEventListener("keydown", (event) => goDownOnEnter(/** @type {KeyboardEvent} */ (event)));
    openAtLatestTurn(chart);
  }
}

/**
 * The chart stays at the turn that it shows.
 * @param {Element} row
 */
function showRow(row) {
  const chart = /** @type {Element} */ (row.closest(".chart"));
  const { scrollLeft } = chart;
  row.scrollIntoView({ block: "nearest" });
  chart.scrollLeft = scrollLeft;
  row.querySelector("button")?.focus({ preventScroll: true });
}

/**
 * A turn's orders are written ship after ship, while Tab runs along one ship's turns.
 * @param {KeyboardEvent} event
 */
function goDownOnEnter({ key, isComposing, target }) {
  if (key !== "Enter" || isComposing || !(target instanceof HTMLInputElement)) return;
  const cell = /** @type {HTMLTableCellElement} */ (target.closest("td"));
  const below = [...(cell.parentElement?.nextElementSibling?.children[cell.cellIndex].querySelectorAll("input") ?? [])];
  (below.find((input) => input.dataset.field === target.dataset.field) ?? below[0])?.focus();
}

/**
 * In Play, the chart has no size until its dialog opens.
 * @param {Element} chart
 */
function openAtLatestTurn(chart) {
  const sizes = new ResizeObserver(async () => {
    if (!chart.clientWidth) return;
    sizes.disconnect();
    await document.fonts.ready;
    const written = [...chart.querySelectorAll("input")].filter((input) => (input.type === "checkbox" ? input.checked : input.value));
    const latest = written.reduce((column, input) => Math.max(column, input.closest("td")?.cellIndex ?? 0), 1);
    const heads = chart.querySelectorAll("th");
    chart.scrollLeft = heads[latest].offsetLeft - heads[0].offsetWidth;
  });
  sizes.observe(chart);
}
