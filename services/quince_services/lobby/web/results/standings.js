/** Who won a round, and where everyone stands. */

import { t } from "../messages/text.js";
import { winners } from "../rules/scoring.js";
import { capped } from "../ui/capped.js";
import { h } from "../ui/dom.js";
import { person } from "../ui/person.js";
import { table } from "../ui/table.js";
import { ratingMark, ratingNotes } from "./ratings.js";
import { headline, panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @param {Results} results */
export function outcome(results) {
  if (results.teams.length) return teamOutcome(results.teams);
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

/** @param {Schema<"Team">[]} teams Best first. */
function teamOutcome([{ name, points: count }, second]) {
  if (!count) return t("results.nobodyScored");
  return second?.points === count
    ? t("results.tie", { count })
    : t("results.wins", { name, count });
}

/** @type {import("./results-view.js").Section} */
export function standings(results) {
  return headline(outcome(results), ...rankings(results));
}

/** Without the outcome. @type {import("./results-view.js").Section} */
export function standingsAlone(results) {
  return panel(t("results.standings"), "", ...rankings(results));
}

/** @param {Results} results */
function rankings(results) {
  return [teamRanking(results.teams), ranking(results), ratingNotes(results, mySheet(results))];
}

/** @param {Parameters<typeof person>[0] & {team: string | null}} player */
export function withTeam(player) {
  const element = person(player);
  if (player.team) element.append(" ", h("bdi", "tag team", player.team));
  return element;
}

/** Null without teams. @param {Schema<"Team">[]} teams */
export function teamRanking(teams) {
  if (!teams.length) return null;
  const rows = teams.map(({ rank, name, points }) => ({
    cells: [rank, h("bdi", {}, name), points],
  }));
  const headings = [t("results.rankColumn"), t("groups.teamColumn"), t("results.pointsColumn")];
  return table(t("groups.teams"), headings, rows);
}

/** @param {Results} results @param {string} [label] */
export function ranking(results, label = t("results.standings")) {
  const mine = mySheet(results);
  /** @param {Sheet} sheet */
  const row = (sheet) => ({
    cells: [
      sheet.rank,
      [withTeam(sheet), ratingMark(sheet)],
      sheet.words.length,
      sheet.points,
      sheet.match_points ?? sheet.total_points,
    ],
    mine: sheet === mine,
  });
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("results.wordsColumn"),
    t("results.roundColumn"),
    results.match ? t("groups.matchColumn") : t("results.totalColumn"),
  ];
  return capped(label, results.players, (sheets) => table(label, headings, sheets.map(row)));
}
