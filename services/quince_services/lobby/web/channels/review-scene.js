/** The results of a channel's round: the one under review, or an earlier one. */

import { hasCode } from "../api/http.js";
import { RoundResults } from "../api/round-results.js";
import { t } from "../messages/text.js";
import { focusWords } from "../results/focus-words.js";
import { headline, resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { rulingButtons, struckWords, teammateWords } from "../results/rulings.js";
import { allWords, mySheet, sharedWords, uniqueWords } from "../results/sections.js";
import { outcome, standings, standingsAlone } from "../results/standings.js";
import { TableChoice, tablesOf } from "../results/tables.js";
import { ballots, docket, hasVote, rulings } from "../results/votes.js";
import { winners } from "../rules/scoring.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { isMine, roundPath } from "./channel-state.js";
import { tellApart } from "./names.js";
import { roster } from "./roster.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */
/** @typedef {import("../play/room.js").Scene} Scene */
/** @typedef {import("../results/results-view.js").Section} Section */

const AT_A_TABLE = [uniqueWords, sharedWords, teammateWords, struckWords];

/** @param {ChannelState} state @param {number} number @returns {Scene} */
export function reviewScene(state, number) {
  const { review } = state;
  const { results, error } = review?.state ?? {};
  if (review && results) {
    return {
      key: `review-${number}`,
      begin: (signal) => underReview(state, number, review, results, signal),
    };
  }
  return error ? { key: `failed-${number}`, begin: () => noResults(error) } : { key: "reading" };
}

/** With the totals of its time. @param {ChannelState} state @param {number} number @returns {Scene} */
export function earlierScene(state, number) {
  /** @param {AbortSignal} signal */
  function begin(signal) {
    const holder = h("div", "earlier", h("p", "loading", t("shell.loading")));
    const earlier = new RoundResults(roundPath(state.channel.id, number), signal);
    const read = earlier.state;
    const { pastRevision } = state;
    watch(
      () => state.pastRevision,
      (revision) => revision > pastRevision && earlier.refresh(),
      signal,
    );
    /** @param {Results} first */
    const show = (first) => {
      const results = () => {
        const found = read.results ?? first;
        const apart = tellApart([...state.people, ...found.players]);
        return { ...found, players: found.players.map(apart) };
      };
      const tables = new TableChoice();
      const sections = sectionsOf(first, tables, tables.only(rulings), false);
      return resultsView(results, [...sections, worksheetLink(state, number), allWords], signal);
    };
    watch(
      () => Boolean(read.results) || read.error,
      (come) => come && holder.replaceChildren(read.results ? show(read.results) : noResults(come)),
      signal,
    );
    return holder;
  }
  return { key: `earlier-${number}`, begin };
}

/** @param {ChannelState} state @param {number} number @param {RoundResults} review @param {Results} first @param {AbortSignal} signal */
function underReview(state, number, review, first, signal) {
  const results = () => asOfNow(review.state.results ?? first, state);
  if (hasWon(first)) play("win");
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
  const tables = new TableChoice();
  const ownVotes = tables.only(ballots(review, () => state.removed));
  /** @type {Section} */
  const votes = (each, list) =>
    (isMine(state.channel) && !mySheet(each) ? docket(review) : ownVotes)(each, list);
  const sections = [
    ...sectionsOf(first, tables, votes, hasVote(first)),
    () => roster(state),
    worksheetLink(state, number),
    allWords,
  ];
  return resultsView(results, sections, signal, () =>
    isMine(state.channel) ? (word) => rulingButtons(results(), word, review) : null,
  );
}

/**
 * @param {Results} first @param {TableChoice} tables @param {Section} votes
 * @param {boolean} voting On a phone, the ballots then go between the outcome and the standings.
 * @returns {Section[]}
 */
function sectionsOf(first, tables, votes, voting) {
  /** @type {Section} */
  const title = (results) => headline(outcome(results));
  const words = AT_A_TABLE.map((section) => tables.only(section));
  if (tablesOf(first).length > 1) {
    return [title, tables.section, votes, focusWords, ...words, standingsAlone, personalReview];
  }
  const top = voting ? [title, standingsAlone] : [standings];
  return [...top, votes, focusWords, ...words, personalReview];
}

/** Alone, or with their team. @param {Results} results */
function hasWon(results) {
  const mine = mySheet(results);
  if (!mine?.team) return winners(results).some((sheet) => sheet === mine);
  return results.teams.some(({ name, rank, points }) => name === mine.team && rank === 1 && points);
}

/** @param {ChannelState} state @param {number} number @returns {Section} */
function worksheetLink({ channel }, number) {
  const href = `#/worksheet/channel/${channel.id}/${number}`;
  return () => h("a", { class: "button small worksheet-link", href }, t("groups.worksheet"));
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
