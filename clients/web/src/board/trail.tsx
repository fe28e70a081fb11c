/** The line that joins a path's tiles. */
import type { Point } from "./orientation.ts";

/** Links stop this far from a tile's centre, clear of its letter. */
const CLEARANCE = 0.33;
/** Where a link that wraps meets the rim. */
const RIM = 0.56;

/** Crossing the whole board one way is a single step the other way. */
const wrapped = (gap: number) => (Math.abs(gap) > 1 ? -Math.sign(gap) : gap);

const line = (from: Point, to: Point) => <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;

const gate = (kind: string, { x, y }: Point, name: string) => (
  <g class={`gate ${kind}`} transform={`translate(${x} ${y}) scale(0.01)`}>
    <circle r={12} />
    <text y={5}>{name}</text>
  </g>
);

export function Trail({ centres }: { centres: Point[] }) {
  let crossings = 0;
  return centres.flatMap((to, at) => {
    const from = centres[at - 1];
    if (!from) return [];
    const [dx, dy] = [wrapped(to.x - from.x), wrapped(to.y - from.y)];
    const along = ({ x, y }: Point, share: number) => ({ x: x + dx * share, y: y + dy * share });
    const [start, end] = [along(from, CLEARANCE), along(to, -CLEARANCE)];
    if (dx === to.x - from.x && dy === to.y - from.y) return [line(start, end)];
    // The two ends of a crossing carry the same letter.
    const name = String.fromCharCode(97 + (crossings++ % 26));
    const [exit, entry] = [along(from, RIM), along(to, -RIM)];
    return [
      line(start, exit),
      line(entry, end),
      gate("leaves", exit, name),
      gate("enters", entry, name),
    ];
  });
}
