/** The questionable words of a channel's round, and the votes on them. */

import { session } from "../api/session.js";
import { facts, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @typedef {import("../api/round-results.js").RoundResults} RoundResults */

/** @typedef {import("./results-view.js").Section} Section */
/** @typedef {import("./results-view.js").ListMaker} ListMaker */

/** Whether this player has a word to vote on. @param {Results} results */
export function hasVote(results) {
  const others = results.questionable.some(({ player }) => player !== session.player?.id);
  return others && results.rules.unknown_words !== "trust" && Boolean(mySheet(results));
}

/** During the review. @param {RoundResults} review @param {() => boolean} barred @returns {Section} */
export function ballots(review, barred) {
  return (results, list) =>
    hasVote(results) && !barred()
      ? wordsInQuestion(results, list, t("results.voteRule"), review)
      : wordsInQuestion(results, list, t("rounds.othersVote"));
}

/** After it. @type {Section} */
export function rulings(results, list) {
  return wordsInQuestion(results, list, t("rounds.votingOver"));
}

/**
 * @param {Results} results @param {ListMaker} list @param {string} rule
 * @param {RoundResults} [review] For someone who may vote.
 */
function wordsInQuestion(results, list, rule, review) {
  if (!results.questionable.length) return null;
  const rows = results.questionable.map((entry) => ballot(entry, results, list, review));
  const section = panel(
    t("results.questionable"),
    t("results.questionableHint"),
    h("ul", "ballots", rows),
    h("p", "hint", results.rules.unknown_words === "trust" ? t("results.trusted") : rule),
  );
  section.classList.toggle("voting", Boolean(review));
  return section;
}

/**
 * @param {Questionable} entry @param {Results} results @param {ListMaker} list
 * @param {RoundResults} [review]
 */
function ballot({ word, player, accepted, votes_for, votes_against }, results, list, review) {
  const finder = /** @type {Sheet} */ (results.players.find(({ id }) => id === player));
  const scored = /** @type {ScoredWord} */ (finder.words.find((each) => each.word === word));
  const trusted = results.rules.unknown_words === "trust";
  const ruling = facts(
    accepted ? t("results.counts", { count: scored.points }) : t("results.doesNotCount"),
    !trusted && t("results.tally", { votes_for, votes_against }),
  );
  return h(
    "li",
    { key: word },
    list(word, [{ ...scored, note: finder.name }]),
    review && finder.id !== session.player?.id && voteButtons(word, review),
    h("p", accepted ? "ruling counts" : "ruling", ruling),
  );
}

/** @param {string} word @param {RoundResults} review */
function voteButtons(word, review) {
  /** @param {boolean} accept @param {string} label @param {string} done */
  const side = (accept, label, done) =>
    button(label, () => review.vote(word, accept).then(() => announce(done), notifyOf), {
      icon: accept ? "enter" : "close",
      look: "small",
      pressed: review.state.votes.get(word) === accept,
    });
  return h(
    "div",
    { class: "actions", role: "group", "aria-label": t("results.yourVote", { word }) },
    side(true, t("results.voteFor"), t("results.votedFor", { word })),
    side(false, t("results.voteAgainst"), t("results.votedAgainst", { word })),
  );
}
