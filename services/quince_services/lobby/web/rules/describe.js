/** Rules in words. */

import { archive } from "../api/archive.js";
import { t } from "../messages/text.js";
import { duration } from "../ui/format.js";
import { pointsFor } from "./scoring.js";

/** A few words each. @param {ChannelSummary} channel */
export function channelTags(channel) {
  const { rules, board_count, house_players, teams, locked, private: unlisted } = channel;
  return [
    unlisted && t("channels.private"),
    locked && t("channels.locked"),
    teams.length > 0 && t("rules.teamsTag", { count: teams.length }),
    channel.focus_word_count > 0 && t("rules.focusTag", { count: channel.focus_word_count }),
    ...ruleTags(rules, board_count),
    house_players.length > 0 && t("channels.housePlayers", { count: house_players.length }),
  ].filter((tag) => typeof tag === "string");
}

/** A few words each. @param {Rules} rules @param {number} writtenBoards */
export function ruleTags(rules, writtenBoards) {
  return [
    rules.rated && archive.kept && t("record.rated"),
    rules.rounds && t("rules.matchTag", { count: rules.rounds }),
    rules.table_size && t("rules.tablesTag", { count: rules.table_size }),
    writtenBoards ? t("rules.writtenTag") : t("rules.size", { size: rules.size }),
    rules.wrap && t("rules.wrapTag"),
    rules.density === "rich" && t("rules.richTag"),
    rules.density === "sparse" && t("rules.sparseTag"),
    rules.long_word && t("rules.longWordTag", { count: rules.long_word }),
    rules.round_seconds && duration(rules.round_seconds),
    t("rules.lettersOrMore", { count: rules.min_length }),
    rules.shared_words === "cancel" ? t("rules.cancelTag") : t("rules.scoreTag"),
    rules.unknown_words === "reject" && t("rules.rejectTag"),
    rules.unknown_words === "trust" && t("rules.trustTag"),
    rules.family_safe && t("rules.familySafeTag"),
    rules.goal === "common" && t("rules.goalTag"),
    rules.hints && t("rules.hintsTag"),
  ].filter((tag) => typeof tag === "string");
}

/** @type {Record<string, MessageKey>} */
const DENSITY_TAGS = {
  sparse: "rules.sparseTag",
  normal: "rules.normalTag",
  rich: "rules.richTag",
};
/** @type {Record<string, MessageKey>} */
const UNKNOWN_TAGS = { flag: "rules.flagTag", trust: "rules.trustTag", reject: "rules.rejectTag" };

/** A few words for the value of each rule. @type {Record<string, (rules: Rules) => string>} */
const VALUES = {
  size: ({ size }) => t("rules.size", { size }),
  wrap: ({ wrap }) => (wrap ? t("rules.wrapTag") : t("rules.noWrapTag")),
  density: ({ density }) => t(DENSITY_TAGS[density]),
  long_word: ({ long_word: count }) =>
    count ? t("rules.longWordTag", { count }) : t("rules.noLongWordTag"),
  round_seconds: ({ round_seconds }) => t("rules.roundTag", { time: duration(round_seconds ?? 0) }),
  min_length: ({ min_length: count }) => t("rules.lettersOrMore", { count }),
  shared_words: ({ shared_words }) =>
    shared_words === "cancel" ? t("rules.cancelTag") : t("rules.scoreTag"),
  unknown_words: ({ unknown_words }) => t(UNKNOWN_TAGS[unknown_words]),
  max_players: ({ max_players: count }) => t("rules.seatsTag", { count }),
  rated: ({ rated }) => (rated ? t("record.rated") : t("record.unrated")),
  late_join: ({ late_join }) => (late_join ? t("rules.lateJoinTag") : t("rules.noLateJoinTag")),
  rounds: ({ rounds: count }) => (count ? t("rules.matchTag", { count }) : t("rules.noMatchTag")),
  table_size: ({ table_size: count }) =>
    count ? t("rules.tablesTag", { count }) : t("rules.noTablesTag"),
  family_safe: ({ family_safe }) =>
    family_safe ? t("rules.familySafeTag") : t("rules.noFamilySafeTag"),
};

/** The new value of each rule that differs, apart from the waits. @param {Rules} before @param {Rules} after */
export function ruleChanges(before, after) {
  const changed = Object.entries(after)
    .filter(([name, value]) => Reflect.get(before, name) !== value)
    .filter(([name]) => !["start_seconds", "review_seconds"].includes(name));
  return [...new Set(changed.map(([name]) => VALUES[name]?.(after) ?? t("rules.othersTag")))];
}

/** @type {Record<string, MessageKey>} */
const UNKNOWN_WORDS = {
  flag: "rules.flag",
  trust: "rules.trust",
  reject: "rules.reject",
};

/** @param {Rules} rules @param {boolean} inTeams */
function sharing({ shared_words, table_size: count }, inTeams) {
  const cancels = shared_words === "cancel";
  if (inTeams) return cancels ? t("rules.cancelTeams") : t("rules.scoreTeams");
  if (!cancels) return t("rules.score");
  return count ? t("rules.cancelTables", { count }) : t("rules.cancel");
}

/** @typedef {Pick<ChannelSummary, "teams" | "focus_word_count">} Group What a channel adds to its rules. */

/** @param {Rules} rules @param {boolean} solo @param {Group} [group] */
export function ruleSentences(rules, solo, group) {
  return [
    t("rules.minLength", { count: rules.min_length }),
    rules.goal === "common" && t("rules.goal"),
    rules.hints && t("rules.hints"),
    rules.checking === "full" ? t("rules.full") : t("rules.partial"),
    rules.wrap && t("rules.wrap"),
    rules.long_word > 0 && t("rules.longWord", { count: rules.long_word }),
    !solo && sharing(rules, Boolean(group?.teams.length)),
    Boolean(group?.focus_word_count) && t("rules.focus"),
    solo && rules.unknown_words === "flag"
      ? t("rules.flagSolo")
      : rules.unknown_words in UNKNOWN_WORDS && t(UNKNOWN_WORDS[rules.unknown_words]),
    rules.qu_as_one && t("rules.quAsOne"),
    !rules.deletable && t("rules.final"),
    rules.family_safe && t("rules.familySafe"),
    !solo && rules.rounds && t("rules.match", { count: rules.rounds }),
    rules.rated && archive.kept && t("record.ratedRule"),
  ].filter((sentence) => typeof sentence === "string");
}

/** Lengths and their points, as Help shows them. @param {Rules} rules */
export function pointsByLength(rules) {
  /** @param {number} length @param {string} [label] */
  const step = (length, label = `${length}`) => ({
    length: label,
    points: `${pointsFor(length, rules)}`,
  });
  const short = [3, 4, 5, 6, 7]
    .filter((length) => length >= rules.min_length)
    .map((length) => step(length));
  const more = pointsFor(9, rules) - pointsFor(8, rules);
  if (!more) return [...short, step(8, t("rules.orLonger", { count: 8 }))];
  return [...short, step(8), { length: t("rules.eachMore"), points: `+${more}` }];
}
