/** The numbers of a profile, and its history. */

import { knowsCommon, languageName } from "../api/catalogue.js";
import { facts, percent, t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { h } from "../ui/dom.js";
import { dateAndTime } from "../ui/format.js";
import { shareFound } from "./trends.js";

/** @typedef {Schema<"Stats">} Stats */

/** @param {string} label @param {number | string} value @param {string} [note] */
function figure(label, value, note) {
  const written = typeof value === "number" ? t("record.number", { value }) : value;
  return h("div", {}, h("dt", {}, label), h("dd", {}, written), note && h("dd", "hint", note));
}

/** @param {Stats} stats @param {string} language Empty for all, which have no one rating. */
export function highlights(stats, language) {
  const { rating, streak, longest_streak } = stats;
  const standing = rating?.provisional
    ? t("record.provisional")
    : t("record.ratedRounds", { count: rating?.rounds ?? 0 });
  return h(
    "dl",
    "highlights",
    language && figure(t("record.rating"), String(rating?.value ?? "–"), standing),
    figure(t("record.streak"), streak, t("record.longestStreak", { days: longest_streak })),
    figure(
      knowsCommon(language) ? t("record.found") : t("record.allFound"),
      percent(shareFound(stats)),
      t("record.foundOf", { found: stats.common_found, total: stats.common_total }),
    ),
  );
}

/** @param {Stats} stats */
export function totals({ rounds, wins, games, words, points }) {
  const figures = [
    figure(t("record.rounds"), rounds),
    figure(t("record.wins"), wins),
    figure(t("record.games"), games),
    figure(t("record.words"), words),
    figure(t("record.points"), points),
  ];
  return panel(t("record.totals"), "", h("dl", "tallies", figures));
}

/** @param {Stats} stats */
export function bests({ best_round, best_game, most_words }) {
  const figures = [
    figure(t("record.bestRound"), best_round),
    figure(t("record.bestGame"), best_game),
    figure(t("record.mostWords"), most_words),
  ];
  return panel(t("record.bests"), "", h("dl", "tallies", figures));
}

/** @param {Stats} stats */
export function bestWords({ best_words }) {
  if (!best_words.length) return null;
  const items = best_words.map(({ word, points }) =>
    h("li", {}, h("bdi", {}, word), " ", h("small", {}, points)),
  );
  return panel(t("record.bestWords"), t("record.bestWordsHint"), h("ul", "best-words", items));
}

/** A link, except on a public profile, which names no channel or game. @param {Schema<"Played">} played @param {boolean} mixed Whether the list is of several languages. */
export function historyRow(played, mixed) {
  const { kind, channel, round, game, rating } = played;
  const href = game ? `#/game/${game}` : channel && `#/channel/${channel}/rounds/${round}`;
  const title = kind === "game" ? t("record.game") : t("record.round", { place: played.rank });
  const details = facts(
    dateAndTime(played.ended_at),
    mixed && languageName(played.language),
    t("play.words", { count: played.word_count }),
    rating !== null && t("record.ratingAfter", { rating: String(rating) }),
  );
  const row = h(
    href ? "a" : "div",
    { class: "played", href },
    h("span", {}, h("strong", {}, title), " ", h("small", {}, details)),
    " ",
    h("span", "score", t("results.points", { count: played.points })),
  );
  return h("li", {}, row);
}
