/** Which words a board holds. */

import type { Schema } from "./types.ts";

type Language = Pick<Schema<"Language">, "foldings">;

/** Text as the game compares it: in lower case, and with the language's `foldings`. */
export function fold(text: string, language?: Language): string {
  const replace = (each: string) =>
    Array.from(each, (character) => language?.foldings[character] ?? character).join("");
  return replace(replace(text.normalize("NFC")).toLowerCase());
}

/**
 * Those of the words that have a path on the board, as they were given. With the `language`, a word
 * such as "été" or "Straße" is found by its folded letters.
 */
export function findWords(board: Schema<"Board">, words: Iterable<string>, language?: Language) {
  const { size, wrap } = board;
  const tiles = board.tiles
    .map((tile, at) => ({ text: fold(tile, language), x: at % size, y: Math.floor(at / size) }))
    .filter(({ text }) => text !== "#");
  const near = (step: number) => Math.abs(step) <= 1 || (wrap && Math.abs(step) === size - 1);

  function hasPath(rest: string, path: typeof tiles): boolean {
    const last = path.at(-1);
    if (!rest) return Boolean(last);
    return tiles.some(
      (tile) =>
        rest.startsWith(tile.text) &&
        !path.includes(tile) &&
        (!last || (near(tile.x - last.x) && near(tile.y - last.y))) &&
        hasPath(rest.slice(tile.text.length), [...path, tile]),
    );
  }
  return [...words].filter((word) => hasPath(fold(word, language), []));
}
