/** The line that joins a path's tiles. */

import { svg } from "../ui/dom.js";

/** @typedef {{x: number, y: number}} Point In tiles, from the board's top left corner. */

/** Links stop this far from a tile's centre, clear of its letter. */
const CLEARANCE = 0.33;
/** Where a link that wraps meets the rim. */
const RIM = 0.56;

/** @param {Point[]} centres */
export function trail(centres) {
  let crossings = 0;
  return centres.slice(1).flatMap((to, at) => {
    const from = centres[at];
    const step = { x: wrapped(to.x - from.x), y: wrapped(to.y - from.y) };
    if (step.x === to.x - from.x && step.y === to.y - from.y) {
      return [line(along(from, step, CLEARANCE), along(to, step, -CLEARANCE))];
    }
    // The two ends of a crossing carry the same letter.
    const name = String.fromCharCode(97 + (crossings++ % 26));
    const [exit, entry] = [along(from, step, RIM), along(to, step, -RIM)];
    return [
      line(along(from, step, CLEARANCE), exit),
      line(entry, along(to, step, -CLEARANCE)),
      gate("leaves", exit, name),
      gate("enters", entry, name),
    ];
  });
}

/** Crossing the whole board one way is a single step the other way. @param {number} gap */
function wrapped(gap) {
  return Math.abs(gap) > 1 ? -Math.sign(gap) : gap;
}

/** @param {Point} from @param {Point} step @param {number} share */
function along(from, step, share) {
  return { x: from.x + step.x * share, y: from.y + step.y * share };
}

/** @param {Point} from @param {Point} to */
function line(from, to) {
  return svg("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
}

/** @param {string} kind @param {Point} point @param {string} name */
function gate(kind, { x, y }, name) {
  const attributes = { class: `gate ${kind}`, transform: `translate(${x} ${y}) scale(0.01)` };
  return svg("g", attributes, svg("circle", { r: 12 }), svg("text", { y: 5 }, name));
}
