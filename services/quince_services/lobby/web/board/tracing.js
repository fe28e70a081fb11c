/** Making a word with a mouse, a pen or a finger: by dragging, or by tapping tile after tile. */

/** A drag catches a tile only this near its centre, so a diagonal passes the two beside it. */
const DRAG_REACH = 0.42;
/** A quick drag is reported in jumps, which are walked in steps of this many tiles. */
const STRIDE = 0.1;

/** @typedef {import("./trail.js").Point} Point */
/**
 * @typedef {object} Pen What the tracing writes with.
 * @property {() => Path} path
 * @property {(path: Path) => void} draw
 * @property {() => void} commit
 */

/**
 * @param {import("./board-view.js").BoardView} view
 * @param {import("../rules/grid.js").Grid} grid
 * @param {Pen} pen
 * @param {AbortSignal} signal
 */
export function trace(view, grid, pen, signal) {
  /** @type {{id: number, cell: number, onTail: boolean, dragged: boolean, at: Point, drawn: Path} | null} */
  let press = null;

  /** @param {Path} path */
  function draw(path) {
    pen.draw(path);
    if (press) press.drawn = path;
  }

  /** A key that clears, changes or enters the word ends the press, or its rest would be a word. */
  function pressed() {
    if (press?.drawn !== pen.path()) press = null;
    return press;
  }

  /** @param {PointerEvent} event */
  function down(event) {
    const at = view.pointOf(event);
    const cell = view.cellAt(at, 1);
    if (!event.isPrimary || event.button || cell === undefined || !grid.continues([], cell)) return;
    event.preventDefault();
    view.surface.setPointerCapture(event.pointerId);
    const path = pen.path();
    press = {
      id: event.pointerId,
      cell,
      onTail: cell === path.at(-1),
      dragged: false,
      at,
      drawn: path,
    };
    if (path.includes(cell)) draw(path.slice(0, path.indexOf(cell) + 1));
    else draw(grid.continues(path, cell) ? [...path, cell] : [cell]);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pressed() || press?.id !== event.pointerId) return;
    const [from, to] = [press.at, view.pointOf(event)];
    press.at = to;
    if (event.shiftKey) return;
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STRIDE) || 1;
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      const point = { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
      reach(view.cellAt(point, DRAG_REACH));
    }
  }

  /** @param {number | undefined} cell */
  function reach(cell) {
    if (!press || cell === undefined || (!press.dragged && cell === press.cell)) return;
    // A drag is a word of its own, unless it carries on from the last tile tapped.
    const path = press.dragged || press.onTail ? pen.path() : [press.cell];
    if (cell === path.at(-2)) draw(path.slice(0, -1));
    else if (grid.continues(path, cell)) draw([...path, cell]);
    else return;
    press.dragged = true;
  }

  /** End a jump made with Shift. No diagonal is in doubt, so all of the tile counts. @param {Point} point */
  function land(point) {
    const cell = view.cellAt(point, 1);
    reach(cell);
    return cell === pen.path().at(-1);
  }

  /** @param {PointerEvent} event */
  function up(event) {
    move(event);
    if (press?.id !== event.pointerId) return;
    // A jump that misses leaves its word in the box, a letter short.
    const finished = (!event.shiftKey || land(press.at)) && (press.dragged || press.onTail);
    press = null;
    if (!finished) return;
    if (pen.path().length > 1) pen.commit();
    else pen.draw([]);
  }

  /** The system took the pointer away, so the word is not finished. @param {Event} event */
  function cancel(event) {
    if (event instanceof PointerEvent && event.pointerId !== press?.id) return;
    if (pressed()?.dragged) pen.draw([]);
    press = null;
  }

  view.surface.addEventListener("pointerdown", down, { signal });
  view.surface.addEventListener("pointermove", move, { signal });
  view.surface.addEventListener("pointerup", up, { signal });
  view.surface.addEventListener("pointercancel", cancel, { signal });
  view.surface.addEventListener("lostpointercapture", cancel, { signal });
  addEventListener("blur", cancel, { signal });
  addEventListener("keyup", ({ key }) => key === "Shift" && pressed() && press && land(press.at), {
    signal,
  });
}
