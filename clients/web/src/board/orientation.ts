/**
 * Which way up a board is shown. An orientation lists the cell that shows in each place, row by
 * row, so every turn is a reshuffle of that list and no other code thinks about the eight ways.
 */
import type { Board } from "../api/types.ts";
import { stored } from "../state/storage.ts";

export type Turn = "left" | "flip" | "right";

/** In tiles, from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

const KEPT_BOARDS = 8;

/** A board stays as it was turned, through a pause or a reload and into the results. */
const turned = stored<Turned | Turned[]>("turned", []);
interface Turned {
  tiles: string;
  orientation: number[];
}

export function orientationOf({ tiles }: Board) {
  const known = [turned.value].flat().find((each) => each.tiles === tiles.join());
  return known?.orientation ?? [...tiles.keys()];
}

export function turn(board: Board, way: Turn) {
  const { size } = board;
  const before = orientationOf(board);
  const orientation = before.map((_, place) => {
    const [row, column] = [Math.floor(place / size), place % size];
    const last = size - 1;
    const from = {
      left: column * size + last - row,
      flip: (last - row) * size + column,
      right: (last - column) * size + row,
    }[way];
    return before[from] ?? place;
  });
  const tiles = board.tiles.join();
  turned.update((all) => {
    const others = [all].flat().filter((each) => each.tiles !== tiles);
    return [{ tiles, orientation }, ...others].slice(0, KEPT_BOARDS);
  });
}

export function centreOf(board: Board, cell: number): Point {
  const place = orientationOf(board).indexOf(cell);
  return { x: (place % board.size) + 0.5, y: Math.floor(place / board.size) + 0.5 };
}

/** The cell whose centre is within `reach` of a point. */
export function cellAt(board: Board, { x, y }: Point, reach: number) {
  if (Math.min(x, y) < 0 || Math.max(x, y) >= board.size) return undefined;
  if (Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) > reach) return undefined;
  return orientationOf(board)[Math.floor(y) * board.size + Math.floor(x)];
}
