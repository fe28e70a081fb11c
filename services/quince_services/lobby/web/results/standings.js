/** Who won a round, and where everyone stands. */

import { plural } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { table } from "../ui/table.js";
import { headline } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @param {Results} results */
export function winners({ players }) {
  return players.filter(({ rank, points }) => rank === 1 && points > 0);
}

/** @param {Results} results */
export function outcome(results) {
  const [first, ...others] = winners(results);
  if (!first) return "Nobody scored";
  const points = plural(first.points, "point");
  const mine = first === mySheet(results);
  if (others.length) return `A tie at ${points}`;
  if (results.players.length === 1) return `${mine ? "You" : first.name} scored ${points}`;
  return `${mine ? "You win" : `${first.name} wins`} with ${points}`;
}

/**
 * They follow the votes.
 * @param {import("../api/round-results.js").RoundResults} live
 * @returns {import("./results-view.js").Section}
 */
export function standings(live) {
  return (results) => {
    const element = standingsOf(results);
    let said = outcome(results);
    live.changed.on((now) => {
      element.replaceChildren(...standingsOf(now).children);
      if (said !== outcome(now)) announce(`${(said = outcome(now))}.`);
    });
    return element;
  };
}

/** @param {Results} results */
function standingsOf(results) {
  const rows = results.players.map((sheet) => ({
    cells: [sheet.rank, person(sheet), sheet.words.length, sheet.points, sheet.total_points],
    mine: sheet === mySheet(results),
  }));
  return headline(
    outcome(results),
    table("Standings", ["#", "Player", "Words", "Round", "Total"], rows),
  );
}
