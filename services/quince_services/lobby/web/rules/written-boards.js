/** Boards as people write them. */

/**
 * A board is rows, split by `/` or line ends. A row is tiles with spaces between, or just letters,
 * in which `q` is the QU tile. Boards stand one to a line, or with an empty line between.
 * @param {string} text @returns {string[][]}
 */
export function readBoards(text) {
  const blocks = text
    .normalize("NFC")
    .trim()
    .split(/\n\s*\n/)
    .filter(Boolean);
  const boards = blocks.flatMap((block) => {
    const lines = block.split("\n").map((line) => line.split("/").flatMap(readRow));
    return lines.every((tiles) => tiles.length >= 9) ? lines : [lines.flat()];
  });
  boards.forEach(({ length }, at) => {
    if (![9, 16, 25, 36].includes(length)) {
      throw new Error(`Board ${at + 1} has ${length} tiles. A board has 9, 16, 25 or 36.`);
    }
  });
  return boards;
}

/** @param {string} row */
function readRow(row) {
  const pieces = row.split(/\s+/).filter(Boolean);
  if (pieces.length > 1 && pieces.every((piece) => piece.length <= 2)) return pieces;
  return Array.from(pieces.join(""), (letter) => (/q/i.test(letter) ? "QU" : letter));
}
