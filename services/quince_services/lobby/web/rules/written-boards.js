/** Boards as people write them. tests/cases holds this to the server's parser. */

import { t } from "../messages/text.js";

const SIZES = [3, 4, 5, 6];

/** Boards stand one to a line, or with an empty line between. @param {string} text */
export function readBoards(text) {
  const blocks = text
    .normalize("NFC")
    .trim()
    .split(/\n\s*\n/)
    .filter(Boolean);
  const boards = blocks.flatMap((block) => {
    const lines = block.split("\n");
    return lines.every(isWholeBoard) ? lines : [block];
  });
  return boards.map((board, at) => readBoard(board, at + 1));
}

/** Whether a line has too many tiles to be one row. @param {string} line */
function isWholeBoard(line) {
  const pieces = line.split(/[\s/]+/).filter(Boolean);
  const tiles = pieces.every((piece) => [...piece].length <= 2) ? pieces : [...pieces.join("")];
  return tiles.length >= 9;
}

/**
 * Rows split by `/` or line ends with spaces between tiles, or just the letters, in which `q`
 * stands for the QU tile.
 * @param {string} text @param {number} board Its number, for a refusal.
 */
function readBoard(text, board) {
  let rows = text
    .split(/[/\n]/)
    .map((row) => row.split(/\s+/).filter(Boolean))
    .filter((row) => row.length);
  const pieces = rows.flat();
  const square =
    SIZES.includes(pieces.length) && pieces.every((piece) => [...piece].length === pieces.length);
  if (rows.length === 1 && square) rows = pieces.map((piece) => [piece]);
  const size = rows.length;
  if (rows.every((row) => row.length === 1) && (size === 1 || SIZES.includes(size))) {
    rows = rows.map(([letters]) =>
      Array.from(letters, (letter) => (/q/i.test(letter) ? "QU" : letter)),
    );
  }

  const tiles = rows.flat();
  if (!SIZES.includes(Math.sqrt(tiles.length))) {
    throw new Error(t("errors.boardTiles", { board, count: tiles.length }));
  }
  if (size > 1 && !SIZES.includes(size)) {
    throw new Error(t("errors.boardRows", { board, count: size }));
  }
  const uneven = size > 1 ? rows.findIndex((row) => row.length !== size) : -1;
  if (uneven >= 0) {
    throw new Error(
      t("errors.boardRow", { board, size, row: uneven + 1, count: rows[uneven].length }),
    );
  }
  return tiles;
}
