// @ts-check
// The next game's fleet file. The page comes with all of its text but the damage.

/** @typedef {{ title: string, game: number, text: string }} SavedFleet */

/** @param {import("./tablet-marks.js").ShipMarks} ship */
function lineOf(ship) {
  const lost = ship.lost();
  const damage = Object.entries(ship.data.lists)
    .map(([key, systems]) => ({ key, figures: systems.map((system) => lost[system]) }))
    .filter(({ figures }) => figures.some(Boolean))
    .map(({ key, figures }) => `  ${/^[a-z][a-z0-9-]{3,}$/.test(key) ? key : JSON.stringify(key)}: [${figures.join(", ")}]`);
  const lines = [...ship.data.line.trimEnd().split("\n"), ...(damage.length ? ["damage:", ...damage] : [])];
  return `  - ${lines.join("\n    ")}\n`;
}

/**
 * @param {import("./tablet-marks.js").GameMarks} game
 * @returns {SavedFleet}
 */
export function nextFleet({ data, ships }) {
  return { title: data.heading, game: data.game + 1, text: `${data.head}ships:\n${ships.map(lineOf).join("")}` };
}

/** @param {SavedFleet} fleet */
export function downloadFleet({ title, text }) {
  const link = document.createElement("a");
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["fleet"];
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = `${words.join("-")}-after.yaml`;
  link.click();
}
