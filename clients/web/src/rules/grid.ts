/** A board as the rules see it: folded tiles, and the paths through them. */

import { fold } from "@quince/client";
import type { Board, Language, Path } from "../api/types.ts";

export const BLOCKED = "#";
const STEP_BUDGET = 60_000;

export class Grid {
  readonly tiles: string[];
  readonly letters: string;
  readonly cells: number[];
  readonly neighbours: number[][];

  constructor({ size, wrap, tiles }: Board, language: Language) {
    this.tiles = tiles.map((tile) => fold(tile, language));
    this.letters = this.tiles.filter((tile) => tile !== BLOCKED).join("");
    this.cells = [...tiles.keys()];
    const near = (gap: number) => Math.abs(gap) <= 1 || (wrap && Math.abs(gap) === size - 1);
    this.neighbours = this.cells.map((cell) =>
      this.cells.filter(
        (other) =>
          other !== cell &&
          near(Math.floor(cell / size) - Math.floor(other / size)) &&
          near((cell % size) - (other % size)),
      ),
    );
  }

  spell(path: Path) {
    return path.map((cell) => this.tiles[cell]).join("");
  }

  /** Whether `cell` may come next. */
  continues(path: Path, cell: number) {
    if (this.tiles[cell] === BLOCKED || path.includes(cell)) return false;
    const last = path.at(-1);
    return last === undefined || this.#touch(last, cell);
  }

  /** A path that spells `text`, null if there is none, or undefined if the search ran out of steps.
   * An `unfinished` one may stop halfway through a two-letter tile.
   */
  find(text: string, unfinished = false): Path | null | undefined {
    const count = (within: string, letter: string) => within.split(letter).length;
    if ([...text].some((letter) => count(text, letter) > count(this.letters, letter))) return null;

    const fits = this.#fits(text, unfinished);
    let steps = STEP_BUDGET;
    const extend = (path: Path, at: number): Path | null => {
      if (at >= text.length) return path;
      for (const cell of fits[at] ?? []) {
        if (!this.continues(path, cell) || steps-- <= 0) continue;
        const whole = extend([...path, cell], at + this.#tile(cell).length);
        if (whole) return whole;
      }
      return null;
    };
    return extend([], 0) ?? (steps < 0 ? undefined : null);
  }

  /** Whether `text` could be begun if a tile might be used twice. */
  fitsWithRepeats(text: string) {
    return Boolean(this.#fits(text, true)[0]?.length);
  }

  #tile(cell: number) {
    return this.tiles[cell] ?? BLOCKED;
  }

  #touch(cell: number, other: number) {
    return Boolean(this.neighbours[cell]?.includes(other));
  }

  /** For each place in the text, the cells from which the rest could be spelled, repeats allowed. */
  #fits(text: string, unfinished: boolean) {
    const fits: number[][] = [];
    for (let at = text.length - 1; at >= 0; at--) {
      const rest = text.slice(at);
      fits[at] = this.cells.filter((cell) => {
        const tile = this.#tile(cell);
        if (tile === BLOCKED) return false;
        if (tile === rest || (unfinished && tile.startsWith(rest))) return true;
        const next = rest.startsWith(tile) ? (fits[at + tile.length] ?? []) : [];
        return next.some((other) => this.#touch(cell, other));
      });
    }
    return fits;
  }
}
