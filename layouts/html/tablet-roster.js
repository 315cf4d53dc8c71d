// @ts-check
// Which ship of this page is which of those that were marked, though the fleet's file has changed.

/**
 * @typedef {object} Known
 * @property {string} title
 * @property {string} design
 * @property {number} position
 * @property {boolean} hasOwnName Not its design's, nor one that may pass to a sister.
 * @property {number} fixedNumber 0 if its line gives none.
 * @property {string} squadron
 * @property {Record<string, number>} lost At the start of the game.
 */
/** @typedef {Known & { id: string }} Enrolled */

/** @type {(ship: Known, old: Known) => boolean} */
const numbersAgree = (ship, old) => !ship.fixedNumber || !old.fixedNumber || ship.fixedNumber === old.fixedNumber;

/**
 * Each ship with the id under which its marks are kept. One that is not surely an old one is new.
 * @param {Known[]} ships
 * @param {Enrolled[]} earlier
 * @param {boolean} isWhole Whether these are all the ships of the fleet.
 * @returns {Enrolled[]}
 */
export function enrolled(ships, earlier, isWhole) {
  /** @type {Map<Known, Enrolled>} */
  const found = new Map();
  const left = new Set(earlier);
  const unfound = () => ships.filter((ship) => !found.has(ship));

  /** @param {(ship: Known, old: Known) => boolean} isSame */
  function pair(isSame) {
    for (const ship of unfound()) {
      const old = [...left].find((each) => isSame(ship, each));
      if (old && left.delete(old)) found.set(ship, old);
    }
  }

  /**
   * Among as many sisters as before, each is in her old place, unless her own name or number has changed.
   * @param {(ship: Known) => string} kindOf What sisters share.
   */
  function pairSisters(kindOf) {
    const [now, before] = [unfound(), [...left]];
    const kinds = new Map([...now, ...before].map((each) => [each, kindOf(each)]));
    pair((ship, old) => {
      const sisters = now.filter((each) => kinds.get(each) === kinds.get(ship));
      const oldSisters = before.filter((each) => kinds.get(each) === kinds.get(ship));
      const isInPlace = sisters.length === oldSisters.length && oldSisters[sisters.indexOf(ship)] === old;
      return isInPlace && !(ship.hasOwnName && old.hasOwnName) && numbersAgree(ship, old);
    });
  }

  pair((ship, old) => ship.hasOwnName && ship.title === old.title && ship.position === old.position);
  pair((ship, old) => ship.hasOwnName && old.hasOwnName && ship.title === old.title);
  if (isWhole) pairSisters(({ design, fixedNumber, squadron, lost }) => JSON.stringify([design, fixedNumber, squadron, lost]));
  if (isWhole) pairSisters(({ design }) => design);
  pair((ship, old) => ship.title === old.title && ship.position === old.position && numbersAgree(ship, old));
  if (isWhole) pair((ship, old) => ship.title === old.title && numbersAgree(ship, old));

  const ids = new Set(earlier.map((old) => old.id));
  return ships.map((ship) => {
    const { title, design, position, hasOwnName, fixedNumber, squadron, lost } = ship;
    let id = found.get(ship)?.id;
    if (!id) {
      id = `${position} ${title}`;
      while (ids.has(id)) id += "+";
      ids.add(id);
    }
    return { id, title, design, position, hasOwnName, fixedNumber, squadron, lost };
  });
}

/**
 * Whether most ships of each are in the other, as after a fleet has been renamed.
 * @param {Known[]} ships
 * @param {Known[]} others
 */
export function looksAlike(ships, others) {
  const shared = ships.filter((ship) => others.some((other) => other.title === ship.title && other.design === ship.design));
  return 2 * shared.length >= Math.max(ships.length, others.length);
}
