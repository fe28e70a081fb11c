/** The questionable words of a channel's round, and the votes on them. */

import { facts, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { panel } from "./results-view.js";
import { rulingButtons, rulingOn } from "./rulings.js";
import { mySheet } from "./sections.js";

/** @typedef {import("../api/round-results.js").RoundResults} RoundResults */

/** @typedef {import("./results-view.js").Section} Section */
/** @typedef {import("./results-view.js").ListMaker} ListMaker */

/** @typedef {(entry: Questionable) => import("../ui/dom.js").Child} Controls */

/** As the server has it, less the votes that a ruling has outranked. @param {Results} results @param {Questionable} entry */
function mayVote(results, { player, word }) {
  const mine = mySheet(results);
  const finder = results.players.find(({ id }) => id === player);
  if (!mine || !finder || finder === mine || results.rules.unknown_words === "trust") return false;
  const teammate = mine.team !== null && mine.team === finder.team;
  return !teammate && mine.table === finder.table && rulingOn(results, word) === undefined;
}

/** Whether this player has a word to vote on. @param {Results} results */
export function hasVote(results) {
  return results.questionable.some((entry) => mayVote(results, entry));
}

/** During the review. @param {RoundResults} review @param {() => boolean} barred @returns {Section} */
export function ballots(review, barred) {
  return (results, list) => {
    if (!hasVote(results) || barred()) return wordsInQuestion(results, list, whoVotes(results));
    const section = wordsInQuestion(
      results,
      list,
      t("results.voteRule"),
      (entry) => mayVote(results, entry) && voteButtons(entry.word, review),
    );
    section?.classList.add("voting");
    return section;
  };
}

/** For a host who did not play. @param {RoundResults} review @returns {Section} */
export function docket(review) {
  return (results, list) =>
    wordsInQuestion(results, list, whoVotes(results), ({ word }) =>
      rulingButtons(results, word, review),
    );
}

/** @param {Results} results */
function whoVotes({ teams }) {
  return teams.length ? t("groups.teamsVote") : t("rounds.othersVote");
}

/** After it. @type {Section} */
export function rulings(results, list) {
  return wordsInQuestion(results, list, t("rounds.votingOver"));
}

/**
 * @param {Results} results @param {ListMaker} list @param {string} rule
 * @param {Controls} [controls]
 */
function wordsInQuestion(results, list, rule, controls) {
  if (!results.questionable.length) return null;
  const rows = results.questionable.map((entry) => ballot(entry, results, list, controls?.(entry)));
  return panel(
    t("results.questionable"),
    t("results.questionableHint"),
    h("ul", "ballots", rows),
    h("p", "hint", results.rules.unknown_words === "trust" ? t("results.trusted") : rule),
  );
}

/**
 * @param {Questionable} entry @param {Results} results @param {ListMaker} list
 * @param {import("../ui/dom.js").Child} controls
 */
function ballot({ word, player, accepted, votes_for, votes_against }, results, list, controls) {
  const finder = /** @type {Sheet} */ (results.players.find(({ id }) => id === player));
  const scored = /** @type {ScoredWord} */ (finder.words.find((each) => each.word === word));
  const trusted = results.rules.unknown_words === "trust";
  const ruling = facts(
    accepted ? t("results.counts", { count: scored.points }) : t("results.doesNotCount"),
    rulingOn(results, word)
      ? t("groups.byHost")
      : !trusted && t("results.tally", { votes_for, votes_against }),
  );
  return h(
    "li",
    { key: `${player} ${word}` },
    list(word, [{ ...scored, note: finder.name }]),
    controls,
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
