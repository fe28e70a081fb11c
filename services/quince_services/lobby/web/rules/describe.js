/** Rules in words. */

import { t } from "../messages/text.js";
import { duration } from "../ui/format.js";
import { pointsFor } from "./scoring.js";

/** A few words each, for a channel's card. @param {Rules} rules @param {number} writtenBoards */
export function ruleTags(rules, writtenBoards) {
  return [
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
  ].filter((tag) => typeof tag === "string");
}

/** @type {Record<string, MessageKey>} */
const UNKNOWN_WORDS = {
  flag: "rules.flag",
  trust: "rules.trust",
  reject: "rules.reject",
};

/** @param {Rules} rules @param {boolean} solo */
export function ruleSentences(rules, solo) {
  return [
    t("rules.minLength", { count: rules.min_length }),
    rules.checking === "full" ? t("rules.full") : t("rules.partial"),
    rules.wrap && t("rules.wrap"),
    rules.long_word > 0 && t("rules.longWord", { count: rules.long_word }),
    !solo && (rules.shared_words === "cancel" ? t("rules.cancel") : t("rules.score")),
    solo && rules.unknown_words === "flag"
      ? t("rules.flagSolo")
      : rules.unknown_words in UNKNOWN_WORDS && t(UNKNOWN_WORDS[rules.unknown_words]),
    rules.qu_as_one && t("rules.quAsOne"),
    !rules.deletable && t("rules.final"),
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
