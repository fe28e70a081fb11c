/** Boards as people write them. tests/cases holds this to the server's parser. */

import { t } from "../messages/text.ts";

const SIZES = [3, 4, 5, 6];

/** The tiles of each board in a text. */
export function readBoards(text: string) {
  return splitBoards(text).map((board, at) => readBoard(board, at + 1));
}

/** Text that `readBoards` reads as these boards. */
export function writeBoards(boards: string[][]) {
  const lines = boards.map((tiles) => {
    const size = Math.sqrt(tiles.length);
    const rows = Array.from({ length: size }, (_, row) =>
      tiles.slice(row * size, (row + 1) * size),
    );
    return rows.map((row) => row.join(" ")).join(" / ");
  });
  return lines.join("\n");
}

/** Boards stand one to a line, or with an empty line between. */
export function splitBoards(text: string) {
  const blocks = text
    .normalize("NFC")
    .trim()
    .split(/\n\s*\n/)
    .filter(Boolean);
  return blocks.flatMap((block) => {
    const lines = block.split("\n");
    return lines.some(isWholeBoard) ? lines : [block];
  });
}

/** In a run of letters, `q` and `qu` are both the QU tile. */
function tilesOf(run: string) {
  return (run.match(/qu?|./giu) ?? []).map((tile) => (/q/i.test(tile) ? "QU" : tile));
}

/** Whether a line has too many tiles to be one row. */
function isWholeBoard(line: string) {
  const pieces = line.split(/[\s/]+/).filter(Boolean);
  const tiles = pieces.every((piece) => [...piece].length <= 2) ? pieces : [...pieces.join("")];
  return tiles.length >= 9;
}

/** Rows split by `/` or line ends, with spaces between tiles or just the letters. */
export function readBoard(text: string, board: number) {
  let rows = text
    .split(/[/\n]/)
    .map((row) => row.split(/\s+/).filter(Boolean))
    .filter((row) => row.length);
  const pieces = rows.flat();
  const square =
    SIZES.includes(pieces.length) &&
    pieces.every((piece) => tilesOf(piece).length === pieces.length);
  if (rows.length === 1 && square) rows = pieces.map((piece) => [piece]);
  const runs = rows.every((row) => row.length === 1);
  if (runs) rows = rows.map(([letters = ""]) => tilesOf(letters));

  const fault = shapeFault(rows, board);
  if (fault) throw new Error(runs && /qu/i.test(text) ? `${fault} ${t("rules.quIsOne")}` : fault);
  const tiles = rows.flat();
  const tile = tiles.find((each) => !/^(#|(\p{L}\p{M}*){1,2})$/u.test(each));
  if (tile) throw new Error(t("rules.badTile", { board, tile }));
  return tiles;
}

function shapeFault(rows: string[][], board: number) {
  const [size, count] = [rows.length, rows.flat().length];
  if (!SIZES.includes(Math.sqrt(count))) return t("errors.boardTiles", { board, count });
  if (size === 1) return null;
  if (!SIZES.includes(size)) return t("errors.boardRows", { board, count: size });
  const at = rows.findIndex((row) => row.length !== size);
  const uneven = rows[at];
  return uneven && t("errors.boardRow", { board, size, row: at + 1, count: uneven.length });
}
