/** Making a word with a mouse, a pen or a finger: by dragging, or by tapping tile after tile. */
import type { Board, Path } from "../api/types.ts";
import type { Grid } from "../rules/grid.ts";
import { cellAt, type Point } from "./orientation.ts";

/** A drag catches a tile only this near its centre, so a diagonal passes the two beside it. */
const DRAG_REACH = 0.42;
/** A quick drag is reported in jumps, which are walked in steps of this many tiles. */
const STRIDE = 0.1;

/** The word that is being traced. */
export interface Pen {
  path(): Path;
  draw(path: Path): void;
  commit(): void;
}

interface Press {
  id: number;
  cell: number;
  /** Whether it began on the last tile of the word. */
  onTail: boolean;
  dragged: boolean;
  at: Point;
  drawn: Path;
}

export function trace(
  surface: HTMLElement,
  board: Board,
  grid: Grid,
  pen: Pen,
  signal: AbortSignal,
) {
  let press: Press | null = null;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top, width } = surface.getBoundingClientRect();
    return {
      x: ((clientX - left) * board.size) / width,
      y: ((clientY - top) * board.size) / width,
    };
  }

  function draw(path: Path) {
    pen.draw(path);
    if (press) press.drawn = path;
  }

  /** A key that clears, changes or enters the word ends the press, or its rest would be a word. */
  function pressed() {
    if (press?.drawn !== pen.path()) press = null;
    return press;
  }

  function down(event: PointerEvent) {
    const at = pointOf(event);
    const cell = cellAt(board, at, 1);
    if (!event.isPrimary || event.button || cell === undefined || !grid.continues([], cell)) return;
    event.preventDefault();
    surface.setPointerCapture(event.pointerId);
    const path = pen.path();
    const onTail = cell === path.at(-1);
    press = { id: event.pointerId, cell, onTail, dragged: false, at, drawn: path };
    if (path.includes(cell)) draw(path.slice(0, path.indexOf(cell) + 1));
    else draw(grid.continues(path, cell) ? [...path, cell] : [cell]);
  }

  function move(event: PointerEvent) {
    if (!pressed() || press?.id !== event.pointerId) return;
    const [from, to] = [press.at, pointOf(event)];
    press.at = to;
    if (event.shiftKey) return;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      reach(cellAt(board, point, DRAG_REACH));
    }
  }

  function reach(cell: number | undefined) {
    if (!press || cell === undefined || (!press.dragged && cell === press.cell)) return;
    // A drag is a word of its own, unless it carries on from the last tile tapped.
    const path = press.dragged || press.onTail ? pen.path() : [press.cell];
    if (cell === path.at(-2)) draw(path.slice(0, -1));
    else if (grid.continues(path, cell)) draw([...path, cell]);
    else return;
    press.dragged = true;
  }

  /** Ends a jump made with Shift. No diagonal is in doubt, so all of the tile counts. */
  function land(point: Point) {
    const cell = cellAt(board, point, 1);
    reach(cell);
    return cell === pen.path().at(-1);
  }

  function up(event: PointerEvent) {
    move(event);
    if (press?.id !== event.pointerId) return;
    // A jump that misses leaves its word in the box, a letter short.
    const finished = (!event.shiftKey || land(press.at)) && (press.dragged || press.onTail);
    press = null;
    if (!finished) return;
    if (pen.path().length > 1) pen.commit();
    else pen.draw([]);
  }

  /** The system took the pointer away, so the word is not finished. */
  function cancel(event: Event) {
    if (event instanceof PointerEvent && event.pointerId !== press?.id) return;
    if (pressed()?.dragged) pen.draw([]);
    press = null;
  }

  function release({ key }: KeyboardEvent) {
    if (key === "Shift" && pressed() && press) land(press.at);
  }

  surface.addEventListener("pointerdown", down, { signal });
  surface.addEventListener("pointermove", move, { signal });
  surface.addEventListener("pointerup", up, { signal });
  surface.addEventListener("pointercancel", cancel, { signal });
  surface.addEventListener("lostpointercapture", cancel, { signal });
  addEventListener("blur", cancel, { signal });
  addEventListener("keyup", release, { signal });
}
