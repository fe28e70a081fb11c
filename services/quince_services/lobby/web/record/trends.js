/** The charts of a profile. Each is of one language, and needs two results. */

import { knowsCommon } from "../api/catalogue.js";
import { facts, percent, t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { dateAndTime } from "../ui/format.js";
import { lineChart } from "./chart.js";

/** Boards differ so much that one share says little, so the line is the mean of this many. */
const SMOOTHING = 5;

/** @typedef {Schema<"Played">} Played */

/** In hundredths. @param {{common_found: number, common_total: number}} counts */
export function shareFound({ common_found, common_total }) {
  return common_total ? Math.round((100 * common_found) / common_total) : 0;
}

/** @param {Played[]} history Newest first. */
export function ratingChart(history) {
  const rated = history.filter(({ rating }) => rating !== null);
  const points = pointsOf(rated, ({ rating }) => rating ?? 0, String);
  if (points.length < 2) return null;
  const line = points.map(({ value }) => value);
  const summary = t("record.fromTo", { first: String(line[0]), last: String(line.at(-1)) });
  return panel(
    t("record.rating"),
    t("record.ratedRounds", { count: points.length }),
    lineChart({ points, line, step: 50, write: String, summary }),
  );
}

/** @param {Played[]} history Newest first. @param {string} language */
export function shareChart(history, language) {
  const counted = history.filter(({ common_total }) => common_total);
  const points = pointsOf(counted, shareFound, percent);
  if (points.length < 2) return null;
  const shares = points.map(({ value }) => value);
  const line = shares.map((_, at) => mean(shares.slice(Math.max(at + 1 - SMOOTHING, 0), at + 1)));
  const [first, last] = [shares[0], shares[shares.length - 1]].map(percent);
  const summary = t("record.fromTo", { first, last });
  return panel(
    knowsCommon(language) ? t("record.commonFound") : t("record.allFound"),
    t("record.shareHint", { count: SMOOTHING }),
    lineChart({ points, line, step: 10, write: percent, summary }),
  );
}

/** @param {Played[]} history @param {(played: Played) => number} read @param {(value: number) => string} write */
function pointsOf(history, read, write) {
  const points = history.map((played) => {
    const [value, time] = [read(played), played.ended_at];
    return { value, time, label: facts(write(value), dateAndTime(time)) };
  });
  return points.reverse();
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}
