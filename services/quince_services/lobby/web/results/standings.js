/** Who won a round, and where everyone stands. */

import { t } from "../messages/text.js";
import { winners } from "../rules/scoring.js";
import { person } from "../ui/person.js";
import { table } from "../ui/table.js";
import { headline, panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @param {Results} results */
export function outcome(results) {
  const [first, ...others] = winners(results);
  if (!first) return t("results.nobodyScored");
  const { name, points: count } = first;
  const mine = first === mySheet(results);
  if (others.length) return t("results.tie", { count });
  if (results.players.length === 1) {
    return mine ? t("results.youScored", { count }) : t("results.scored", { name, count });
  }
  return mine ? t("results.youWin", { count }) : t("results.wins", { name, count });
}

/** @type {import("./results-view.js").Section} */
export function standings(results) {
  return headline(outcome(results), ranking(results));
}

/** Without the outcome. @type {import("./results-view.js").Section} */
export function standingsAlone(results) {
  return panel(t("results.standings"), "", ranking(results));
}

/** @param {Results} results */
function ranking(results) {
  const rows = results.players.map((sheet) => ({
    cells: [sheet.rank, person(sheet), sheet.words.length, sheet.points, sheet.total_points],
    mine: sheet === mySheet(results),
  }));
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("results.wordsColumn"),
    t("results.roundColumn"),
    t("results.totalColumn"),
  ];
  return table(t("results.standings"), headings, rows);
}
