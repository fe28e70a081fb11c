/** A board as the rules see it: folded tiles, and the paths through them. */

import { fold } from "./fold.js";

export const BLOCKED = "#";
const STEP_BUDGET = 60_000;

export class Grid {
  /** @param {Board} board @param {Language} language */
  constructor({ size, wrap, tiles }, language) {
    this.tiles = tiles.map((tile) => fold(language, tile));
    this.letters = this.tiles.filter((tile) => tile !== BLOCKED).join("");
    this.cells = [...tiles.keys()];
    const near = (/** @type {number} */ gap) =>
      Math.abs(gap) <= 1 || (wrap && Math.abs(gap) === size - 1);
    this.neighbours = this.cells.map((cell) =>
      this.cells.filter(
        (other) =>
          other !== cell &&
          near(Math.floor(cell / size) - Math.floor(other / size)) &&
          near((cell % size) - (other % size)),
      ),
    );
  }

  /** @param {Path} path */
  spell(path) {
    return path.map((cell) => this.tiles[cell]).join("");
  }

  /** Whether `cell` may come next. @param {Path} path @param {number} cell */
  continues(path, cell) {
    if (this.tiles[cell] === BLOCKED || path.includes(cell)) return false;
    return !path.length || this.neighbours[path[path.length - 1]].includes(cell);
  }

  /**
   * A path that spells `text`, null if there is none, or undefined if the search ran out of steps.
   * @param {string} text
   * @param {boolean} [unfinished] Whether it may stop halfway through a two-letter tile.
   * @returns {Path | null | undefined}
   */
  find(text, unfinished = false) {
    const count = (/** @type {string} */ within, /** @type {string} */ letter) =>
      within.split(letter).length;
    if ([...text].some((letter) => count(text, letter) > count(this.letters, letter))) return null;

    const fits = this.#fits(text, unfinished);
    let steps = STEP_BUDGET;
    /** @type {(path: Path, at: number) => Path | null} */
    const extend = (path, at) => {
      if (at >= text.length) return path;
      for (const cell of fits[at]) {
        if (!this.continues(path, cell) || steps-- <= 0) continue;
        const whole = extend([...path, cell], at + this.tiles[cell].length);
        if (whole) return whole;
      }
      return null;
    };
    return extend([], 0) ?? (steps < 0 ? undefined : null);
  }

  /** Whether `text` could be begun if a tile might be used twice. @param {string} text */
  fitsWithRepeats(text) {
    return this.#fits(text, true)[0].length > 0;
  }

  /**
   * For each place in the text, the cells from which the rest could be spelled, repeats allowed.
   * @param {string} text @param {boolean} unfinished
   */
  #fits(text, unfinished) {
    /** @type {number[][]} */
    const fits = [];
    for (let at = text.length - 1; at >= 0; at--) {
      const rest = text.slice(at);
      fits[at] = this.cells.filter((cell) => {
        const tile = this.tiles[cell];
        if (tile === BLOCKED) return false;
        if (tile === rest || (unfinished && tile.startsWith(rest))) return true;
        const next = rest.startsWith(tile) ? fits[at + tile.length] : [];
        return next.some((other) => this.neighbours[cell].includes(other));
      });
    }
    return fits;
  }
}
