/** A line chart. The plot stretches to fit, so its labels are text beside it. */

import { locale } from "../messages/text.js";
import { h, svg } from "../ui/dom.js";

const SIDE = 100;

/** @typedef {{value: number, time: string, label: string}} Point */

/**
 * @param {object} chart
 * @param {Point[]} chart.points Oldest first, and at least two.
 * @param {number[]} chart.line A value for each point.
 * @param {number} chart.step The axis begins and ends at a multiple of it.
 * @param {(value: number) => string} chart.write
 * @param {string} chart.summary For those who cannot see it.
 */
export function lineChart({ points, line, step, write, summary }) {
  const values = points.map(({ value }) => value);
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...values) / step) * step, low + step);
  /** @param {number} value @param {number} at */
  const place = (value, at) =>
    `${(SIDE * at) / (points.length - 1)} ${(SIDE * (high - value)) / (high - low)}`;
  const trace = `M${line.map(place).join("L")}`;
  const dots = points.map(({ value, label }, at) =>
    svg("path", { class: "plot-dot", d: `M${place(value, at)}h0` }, svg("title", {}, label)),
  );
  const plot = svg(
    "svg",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    svg("path", { class: "plot-area", d: `${trace}V${SIDE}H0z` }),
    svg("path", { class: "plot-grid", d: `M0 0H${SIDE}M0 ${SIDE / 2}H${SIDE}M0 ${SIDE}H${SIDE}` }),
    svg("path", { class: "plot-line", d: trace }),
    dots,
  );
  const ticks = [high, (high + low) / 2, low].map((value) => h("span", {}, write(value)));
  const days = [points[0], points[points.length - 1]].map(({ time }) =>
    h("span", {}, new Date(time).toLocaleDateString(locale(), { dateStyle: "medium" })),
  );
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": summary },
    h("div", "plot-ticks", ticks),
    plot,
    h("div", "plot-days", days),
  );
}
