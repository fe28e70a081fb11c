/** Rules in words. */

import type { ChannelSummary, Rules } from "../api/types.ts";
import { type MessageKey, t } from "../messages/text.ts";
import { duration } from "../ui/format.ts";
import { pointsFor } from "./scoring.ts";

export const isRace = ({ shared_words }: Rules) => shared_words === "first";
export const isCooperative = (rules: Rules) => isRace(rules) && rules.goal === "common";

function sharingTag(rules: Rules) {
  if (isRace(rules)) return isCooperative(rules) ? t("race.togetherTag") : t("race.raceTag");
  return rules.shared_words === "cancel" ? t("rules.cancelTag") : t("rules.scoreTag");
}

/** A few words each. */
export function channelTags(channel: ChannelSummary) {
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

/** A few words each. */
export function ruleTags(rules: Rules, writtenBoards: number) {
  return [
    rules.rated && t("record.rated"),
    rules.rounds && t("rules.matchTag", { count: rules.rounds }),
    rules.table_size && t("rules.tablesTag", { count: rules.table_size }),
    writtenBoards ? t("rules.writtenTag") : t("rules.size", { size: rules.size }),
    rules.wrap && t("rules.wrapTag"),
    rules.density === "rich" && t("rules.richTag"),
    rules.density === "sparse" && t("rules.sparseTag"),
    rules.long_word && t("rules.longWordTag", { count: rules.long_word }),
    rules.round_seconds && duration(rules.round_seconds),
    t("rules.lettersOrMore", { count: rules.min_length }),
    sharingTag(rules),
    rules.unknown_words === "reject" && t("rules.rejectTag"),
    rules.unknown_words === "trust" && t("rules.trustTag"),
    rules.family_safe && t("rules.familySafeTag"),
    rules.goal === "common" && !isRace(rules) && t("rules.goalTag"),
    rules.hints && t("rules.hintsTag"),
  ].filter((tag) => typeof tag === "string");
}

const DENSITY_TAGS: Record<string, MessageKey> = {
  sparse: "rules.sparseTag",
  normal: "rules.normalTag",
  rich: "rules.richTag",
};
const UNKNOWN_TAGS: Record<string, MessageKey> = {
  flag: "rules.flagTag",
  trust: "rules.trustTag",
  reject: "rules.rejectTag",
};

/** A few words for the value of each rule. */
const VALUES: Partial<Record<string, (rules: Rules) => string>> = {
  size: ({ size }) => t("rules.size", { size }),
  wrap: ({ wrap }) => (wrap ? t("rules.wrapTag") : t("rules.noWrapTag")),
  density: ({ density }) => t(DENSITY_TAGS[density] ?? "rules.othersTag"),
  long_word: ({ long_word: count }) =>
    count ? t("rules.longWordTag", { count }) : t("rules.noLongWordTag"),
  round_seconds: ({ round_seconds }) => t("rules.roundTag", { time: duration(round_seconds ?? 0) }),
  min_length: ({ min_length: count }) => t("rules.lettersOrMore", { count }),
  shared_words: sharingTag,
  goal: sharingTag,
  unknown_words: ({ unknown_words }) => t(UNKNOWN_TAGS[unknown_words] ?? "rules.othersTag"),
  max_players: ({ max_players: count }) => t("rules.seatsTag", { count }),
  rated: ({ rated }) => (rated ? t("record.rated") : t("record.unrated")),
  late_join: ({ late_join }) => (late_join ? t("rules.lateJoinTag") : t("rules.noLateJoinTag")),
  rounds: ({ rounds: count }) => (count ? t("rules.matchTag", { count }) : t("rules.noMatchTag")),
  table_size: ({ table_size: count }) =>
    count ? t("rules.tablesTag", { count }) : t("rules.noTablesTag"),
  family_safe: ({ family_safe }) =>
    family_safe ? t("rules.familySafeTag") : t("rules.noFamilySafeTag"),
};

/** The new value of each rule that differs, apart from the waits. */
export function ruleChanges(before: Rules, after: Rules) {
  const changed = Object.entries(after)
    .filter(([name, value]) => Reflect.get(before, name) !== value)
    .filter(([name]) => !["start_seconds", "review_seconds"].includes(name));
  return [...new Set(changed.map(([name]) => VALUES[name]?.(after) ?? t("rules.othersTag")))];
}

const UNKNOWN_WORDS: Record<string, MessageKey> = {
  flag: "rules.flag",
  trust: "rules.trust",
  reject: "rules.reject",
};

function sharing({ shared_words, table_size: count }: Rules, inTeams: boolean) {
  if (shared_words === "first") return t("race.rule");
  const cancels = shared_words === "cancel";
  if (inTeams) return cancels ? t("rules.cancelTeams") : t("rules.scoreTeams");
  if (!cancels) return t("rules.score");
  return count ? t("rules.cancelTables", { count }) : t("rules.cancel");
}

/** What a channel adds to its rules. */
export type Group = Pick<ChannelSummary, "teams" | "focus_word_count" | "whole_list"> & {
  /** Whether only house players, who never vote, keep one person company. */
  aloneWithHouse?: boolean;
};

function unknownWords({ unknown_words: rule }: Rules, solo: boolean, group?: Group) {
  if (rule === "flag" && solo) return t("rules.flagSolo");
  if (rule === "flag" && group?.aloneWithHouse) return t("rules.flagAlone");
  const sentence = UNKNOWN_WORDS[rule];
  return sentence && t(sentence);
}

export function ruleSentences(rules: Rules, solo: boolean, group?: Group) {
  return [
    t("rules.minLength", { count: rules.min_length }),
    rules.goal === "common" && (isRace(rules) ? t("race.goal") : t("rules.goal")),
    rules.goal === "focus" && t("rules.goalFocus"),
    rules.hints && t("rules.hints"),
    rules.checking === "full" ? t("rules.full") : t("rules.partial"),
    rules.wrap && t("rules.wrap"),
    rules.long_word > 0 && t("rules.longWord", { count: rules.long_word }),
    !solo && sharing(rules, Boolean(group?.teams.length)),
    Boolean(group?.focus_word_count) && t("rules.focus"),
    unknownWords(rules, solo, group),
    rules.qu_as_one && t("rules.quAsOne"),
    !rules.deletable && t("rules.final"),
    rules.family_safe && t("rules.familySafe"),
    !solo && rules.rounds && t("rules.match", { count: rules.rounds }),
    rules.rounds && group?.whole_list && group.focus_word_count > 0 && t("rules.wholeList"),
    rules.rated && t("record.ratedRule"),
  ].filter((sentence) => typeof sentence === "string");
}

/** Lengths and their points, as Help shows them. */
export function pointsByLength(rules: Rules) {
  const step = (length: number, label = `${length}`) => ({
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
