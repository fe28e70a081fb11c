/** A player's own review of a round or a game, worked out from its results. */

import { knowsCommon } from "../api/catalogue.js";
import { percent, rich, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";

const MOST_MISSED = 8;
const MOST_NEAR_MISSES = 12;

/** This player's share of the common words. Null if there were none. @param {Results} results */
export function commonWords(results) {
  const mine = new Set(mySheet(results)?.words.map(({ word }) => word));
  const common = results.solution.filter((entry) => entry.common);
  const all = common.length;
  const found = common.filter(({ word }) => mine.has(word)).length;
  return all ? { found, all, percent: Math.round((100 * found) / all) } : null;
}

/** What a word spells without each of its tiles in turn. @param {SolutionWord} entry @param {Board} board */
function shorterByOneTile({ word, path }, { tiles }) {
  const letters = [...word];
  const pieces = (path ?? []).map((cell) => letters.splice(0, [...tiles[cell]].length).join(""));
  return pieces.map((_, gap) => pieces.filter((_, at) => at !== gap).join(""));
}

/** @type {import("./results-view.js").Section} */
export function personalReview(results, list) {
  const sheet = mySheet(results);
  if (!sheet) return null;
  const mine = new Set(sheet.words.map(({ word }) => word));
  // The solution comes longest first, and that order breaks ties.
  const missed = results.solution
    .filter(({ word }) => !mine.has(word))
    .sort((a, b) => Number(b.common) - Number(a.common) || b.points - a.points);
  const bestMissed = missed.filter(({ common }) => common).slice(0, MOST_MISSED);
  const nearMisses = missed.flatMap((entry) => {
    const had = shorterByOneTile(entry, results.board).find((word) => mine.has(word));
    if (!had) return [];
    const word = results.solution.find((each) => each.word === had)?.display ?? had;
    return [{ ...entry, note: t("results.from", { word }) }];
  });
  const best = sheet.words
    .filter(({ verified }) => verified)
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length)
    .slice(0, 1);

  /** @param {string} title @param {import("../ui/word-buttons.js").Item[]} items */
  const group = (title, items) =>
    items.length > 0 &&
    h("div", { class: "sheet", key: title }, h("h3", {}, title), list(title, items));
  /** @param {Word & {points: number}} word */
  const withPoints = (word) => ({ ...word, note: word.points });
  const common = knowsCommon(results.language);
  return panel(
    t("results.review"),
    "",
    shareFound(commonWords(results), common),
    group(t("results.bestWord"), best.map(withPoints)),
    group(
      common ? t("results.bestMissed") : t("results.bestOfAllMissed"),
      bestMissed.map(withPoints),
    ),
    group(t("results.nearMisses"), nearMisses.slice(0, MOST_NEAR_MISSES)),
  );
}

/** @param {ReturnType<typeof commonWords>} share @param {boolean} common */
function shareFound(share, common) {
  if (!share) return null;
  const { found, all } = share;
  const figure = h("strong", {}, percent(share.percent));
  const line = h(
    "p",
    "gauge",
    common
      ? rich("results.commonShare", { percent: figure, found, all })
      : rich("results.wholeShare", { percent: figure, found, all }),
  );
  line.style.setProperty("--share", `${found / all}`);
  return line;
}
