/** The results of a channel's round: the one under review, or an earlier one. */

import { hasCode } from "../api/http.js";
import { RoundResults } from "../api/round-results.js";
import { t } from "../messages/text.js";
import { headline, resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, sharedWords, uniqueWords } from "../results/sections.js";
import { outcome, standings, standingsAlone } from "../results/standings.js";
import { ballots, hasVote, rulings } from "../results/votes.js";
import { winners } from "../rules/scoring.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { roundPath } from "./channel-state.js";
import { tellApart } from "./names.js";
import { roster } from "./roster.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */
/** @typedef {import("../play/room.js").Scene} Scene */
/** @typedef {import("../results/results-view.js").Section} Section */

const WORDS = [uniqueWords, sharedWords, personalReview];

/** @param {ChannelState} state @param {number} number @returns {Scene} */
export function reviewScene(state, number) {
  const { review } = state;
  const { results, error } = review?.state ?? {};
  if (review && results) {
    return {
      key: `review-${number}`,
      begin: (signal) => underReview(state, review, results, signal),
    };
  }
  return error ? { key: `failed-${number}`, begin: () => noResults(error) } : { key: "reading" };
}

/** With the names and totals of its time. @param {ChannelState} state @param {number} number @returns {Scene} */
export function earlierScene(state, number) {
  /** @param {AbortSignal} signal */
  function begin(signal) {
    const holder = h("div", "earlier", h("p", "loading", t("shell.loading")));
    const read = new RoundResults(roundPath(state.channel.id, number), signal).state;
    /** @param {Results} found */
    const show = (found) => {
      const apart = tellApart([...state.people, ...found.players]);
      const results = { ...found, players: found.players.map(apart) };
      return resultsView(() => results, [standings, rulings, ...WORDS, allWords], signal);
    };
    watch(
      () => read.results ?? read.error,
      (come) => come && holder.replaceChildren(read.results ? show(read.results) : noResults(come)),
      signal,
    );
    return holder;
  }
  return { key: `earlier-${number}`, begin };
}

/** @param {ChannelState} state @param {RoundResults} review @param {Results} first @param {AbortSignal} signal */
function underReview(state, review, first, signal) {
  const results = () => asOfNow(review.state.results ?? first, state);
  if (winners(first).some((sheet) => sheet === mySheet(first))) play("win");
  let told = false;
  watch(
    () => outcome(results()),
    (outcome) => {
      announce(
        told ? t("results.announceChange", { outcome }) : t("results.announce", { outcome }),
      );
      told = true;
    },
    signal,
  );
  // On a phone, the ballots go between the outcome and the table.
  /** @type {Section[]} */
  const top = hasVote(first) ? [(each) => headline(outcome(each)), standingsAlone] : [standings];
  const votes = ballots(review, () => state.removed);
  return resultsView(results, [...top, votes, ...WORDS, () => roster(state), allWords], signal);
}

/** Results keep the names and totals of their time. @param {Results} results @param {ChannelState} state */
function asOfNow(results, { channel, people, totalsReset }) {
  const names = new Map(people.map(({ id, name }) => [id, name]));
  const totals = new Map(channel.players.map(({ id, total_points }) => [id, total_points]));
  // The channel gives no total for those who have left, but a reset took theirs too.
  const reset =
    totalsReset || results.players.some((each) => each.total_points && totals.get(each.id) === 0);
  const sheets = results.players.map((sheet) => ({
    ...sheet,
    name: names.get(sheet.id) ?? sheet.name,
    total_points: totals.get(sheet.id) ?? (reset ? 0 : sheet.total_points),
  }));
  return { ...results, players: sheets.map(tellApart([...people, ...sheets])) };
}

/** @param {unknown} error */
function noResults(error) {
  const gone = hasCode(error, "not_found") ? t("rounds.missing") : messageOf(error);
  const text = hasCode(error, "round_voided") ? t("errors.roundVoided") : gone;
  announce(text);
  return h("section", "panel trouble", h("h2", {}, t("results.none")), h("p", {}, text));
}
