/** The questionable words of a channel's round, and the votes on them. */

import { session } from "../api/session.js";
import { facts, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** @typedef {import("../api/round-results.js").RoundResults} RoundResults */

/** @param {RoundResults} review @returns {import("./results-view.js").Section} */
export function ballots(review) {
  return (results, list) => {
    if (!results.questionable.length) return null;
    const rows = results.questionable.map((entry) => ballot(entry, results, list, review));
    const rule =
      results.rules.unknown_words === "trust" ? t("results.trusted") : t("results.voteRule");
    return panel(
      t("results.questionable"),
      t("results.questionableHint"),
      h("p", "hint", rule),
      h("ul", "ballots", rows),
    );
  };
}

/**
 * @param {Questionable} entry @param {Results} results
 * @param {import("./results-view.js").ListMaker} list @param {RoundResults} review
 */
function ballot({ word, player, accepted, votes_for, votes_against }, results, list, review) {
  const finder = /** @type {Sheet} */ (results.players.find(({ id }) => id === player));
  const scored = /** @type {ScoredWord} */ (finder.words.find((each) => each.word === word));
  const trusted = results.rules.unknown_words === "trust";
  const ruling = facts(
    accepted ? t("results.counts", { count: scored.points }) : t("results.doesNotCount"),
    !trusted && t("results.tally", { votes_for, votes_against }),
  );
  const mayVote = !trusted && mySheet(results) && finder.id !== session.player?.id;
  return h(
    "li",
    { key: word },
    list(word, [{ ...scored, note: finder.name }]),
    mayVote && voteButtons(word, review),
    h("p", accepted ? "ruling counts" : "ruling", ruling),
  );
}

/** @param {string} word @param {RoundResults} review */
function voteButtons(word, review) {
  /** @param {boolean} accept @param {string} label @param {string} done */
  const side = (accept, label, done) =>
    button(label, () => review.vote(word, accept).then(() => announce(done), notifyOf), {
      icon: accept ? "enter" : "close",
      look: "small shrinks",
      pressed: review.state.votes.get(word) === accept,
    });
  return h(
    "div",
    { class: "actions", role: "group", "aria-label": t("results.yourVote", { word }) },
    side(true, t("results.voteFor"), t("results.votedFor", { word })),
    side(false, t("results.voteAgainst"), t("results.votedAgainst", { word })),
  );
}
