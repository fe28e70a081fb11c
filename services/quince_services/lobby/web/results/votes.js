/** The questionable words of a channel's round, and the votes on them. */

import { session } from "../api/session.js";
import { h, setText } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @typedef {import("../api/round-results.js").RoundResults} RoundResults */

/** @param {RoundResults} live @returns {import("./results-view.js").Section} */
export function ballots(live) {
  return (results, list) => {
    if (!results.questionable.length) return null;
    const rows = results.questionable.map(({ word }) => ballot(word, results, list, live));
    const rule =
      results.rules.unknown_words === "trust"
        ? "This channel trusts them, so they count without a vote."
        : "One counts while it has more votes for than against. Vote before the next round.";
    const hint = h("p", "hint", rule);
    return panel("Questionable words", "not in the dictionary", hint, h("ul", "ballots", rows));
  };
}

/** @param {Results} results @param {string} word */
function standingOf({ questionable, players }, word) {
  const entry = /** @type {Questionable} */ (questionable.find((each) => each.word === word));
  const finder = /** @type {Sheet} */ (players.find(({ id }) => id === entry.player));
  const scored = /** @type {ScoredWord} */ (finder.words.find((each) => each.word === word));
  return { ...entry, finder, scored };
}

/**
 * It changes in place, so that another player's vote never moves the focus or swallows a click.
 * @param {string} word @param {Results} results
 * @param {import("./results-view.js").ListMaker} list @param {RoundResults} live
 */
function ballot(word, results, list, live) {
  const { finder, scored } = standingOf(results, word);
  const trusted = results.rules.unknown_words === "trust";
  const ruling = h("p", "ruling");
  const draw = (/** @type {Results} */ now) => {
    const { accepted, votes_for, votes_against, scored } = standingOf(now, word);
    const fate = accepted ? `Counts for ${plural(scored.points, "point")}` : "Does not count";
    setText(ruling, trusted ? fate : `${fate} · ${votes_for} for, ${votes_against} against`);
    ruling.classList.toggle("counts", accepted);
  };
  live.changed.on(draw);
  draw(results);
  const mayVote = !trusted && mySheet(results) && finder.id !== session.player?.id;
  const shown = list(word, [{ ...scored, note: finder.name }]);
  return h("li", {}, shown, mayVote && voteButtons(word, live), ruling);
}

/** @param {string} word @param {RoundResults} live */
function voteButtons(word, live) {
  const buttons = new Map([
    [true, button("Count it", () => vote(true), { icon: "enter", look: "small shrinks" })],
    [false, button("Reject it", () => vote(false), { icon: "close", look: "small shrinks" })],
  ]);
  const mark = () =>
    buttons.forEach((each, side) => (each.ariaPressed = `${live.voteOn(word) === side}`));
  /** @param {boolean} accept */
  const vote = (accept) =>
    live.vote(word, accept).then(() => {
      mark();
      announce(`You voted ${accept ? "for" : "against"} ${word}.`);
    }, notifyOf);
  mark();
  const group = { class: "actions", role: "group", "aria-label": `Your vote on ${word}` };
  return h("div", group, [...buttons.values()]);
}
