/** What a channel shows when one is not playing: before a round, during one, and after. */

import { hasCode } from "../api/http.js";
import { BoardView, boardPicture } from "../board/board-view.js";
import { resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, sharedWords, uniqueWords } from "../results/sections.js";
import { outcome, standings, winners } from "../results/standings.js";
import { ballots } from "../results/votes.js";
import { ruleSentences } from "../rules/describe.js";
import { bullets, h, setText } from "../ui/dom.js";
import { clock, messageOf } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { keepDrawing } from "../ui/timer.js";

/** @typedef {import("../api/channel-feed.js").LiveChannel} LiveChannel */

/** @param {LiveChannel} channel @param {HTMLElement} roster */
export function waitingScene({ rules }, roster) {
  const brief = h(
    "section",
    "panel",
    h("h2", {}, "This round"),
    bullets(ruleSentences(rules, false)),
  );
  const stage = h("div", "stage", boardPicture(5, `${" ".repeat(6)}GET READY`));
  return h("div", "play", stage, h("div", "side", roster, brief));
}

/**
 * @param {Round} round @param {() => LiveChannel} current @param {boolean} seated
 * @param {HTMLElement} roster @param {AbortSignal} signal
 */
export function watchingScene(round, current, seated, roster, signal) {
  const board = new BoardView(round.board, signal);
  const wait = h("p", "hint");
  keepDrawing(
    () => setText(wait, seated ? turnComes(round, current()) : "Join to play the next round."),
    signal,
  );
  const note = h("div", "watching", h("strong", {}, "You are watching this round"), wait);
  const stage = h("div", "stage", board.element, h("div", "controls", note, board.turnButtons));
  return h("div", "play", stage, h("div", "side", roster));
}

/** @param {Round} round @param {LiveChannel} channel */
function turnComes({ rules }, { deadline }) {
  if (rules.review_seconds === null) return "You play from the next round on.";
  const left = Math.max((deadline ?? 0) - performance.now(), 0);
  return `Your round starts in ${clock(left + rules.review_seconds * 1000)}`;
}

/** @param {import("../api/round-results.js").RoundResults} live @param {AbortSignal} signal */
export async function reviewScene(live, signal) {
  try {
    const results = await live.first;
    announce(`Results. ${outcome(results)}.`);
    if (winners(results).some((sheet) => sheet === mySheet(results))) play("win");
    return resultsView(
      results,
      [standings(live), ballots(live), uniqueWords, sharedWords, personalReview, allWords],
      signal,
    );
  } catch (error) {
    const text = hasCode(error, "round_voided")
      ? "The server could not score this round."
      : messageOf(error);
    if (!signal.aborted) announce(text);
    return h("section", "panel trouble", h("h2", {}, "No results"), h("p", {}, text));
  }
}
