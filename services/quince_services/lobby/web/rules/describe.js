/** Rules in words. */

import { duration } from "../ui/format.js";

/** A few words each, for a channel's card. @param {Rules} rules @param {number} writtenBoards */
export function ruleTags(rules, writtenBoards) {
  return [
    writtenBoards ? "Written boards" : `${rules.size}×${rules.size}`,
    rules.wrap && "Edges wrap",
    rules.density === "rich" && "Plenty of words",
    rules.density === "sparse" && "Few words",
    rules.long_word && `A word of ${rules.long_word}+`,
    rules.round_seconds && duration(rules.round_seconds),
    `${rules.min_length}+ letters`,
    rules.shared_words === "cancel" ? "Shared words cancel" : "Shared words score",
    rules.unknown_words === "reject" && "Dictionary words only",
    rules.unknown_words === "trust" && "Any word counts",
  ].filter((tag) => typeof tag === "string");
}

/** @type {Record<string, string>} */
const UNKNOWN_WORDS = {
  flag: "A word that the dictionary lacks is questionable, and scores only if it is voted in.",
  trust: "A word that the dictionary lacks still scores, but not towards a high score.",
  reject: "A word that the dictionary lacks is refused.",
};

/** @param {Rules} rules @param {boolean} solo */
export function ruleSentences(rules, solo) {
  return [
    `Find words of ${rules.min_length} letters or more.`,
    rules.checking === "full"
      ? "Each tile must touch the one before, diagonals included. No tile is used twice."
      : "Checking is partial: a word only needs letters that show on the board.",
    rules.wrap && "The edges wrap: left joins right, and top joins bottom.",
    rules.long_word > 0 && `The board holds a common word of ${rules.long_word} letters or more.`,
    !solo &&
      (rules.shared_words === "cancel"
        ? "A word that two players find scores for nobody."
        : "A word that two players find scores for both."),
    solo && rules.unknown_words === "flag"
      ? "A word that the dictionary lacks is questionable, and scores nothing."
      : UNKNOWN_WORDS[rules.unknown_words],
    rules.qu_as_one && "QU is one letter when points are counted.",
    !rules.deletable && "A word cannot be taken back.",
  ].filter((sentence) => typeof sentence === "string");
}

/** Lengths and their points. @param {Rules} rules @returns {[string, string][]} */
export function pointsByLength({ scoring, min_length }) {
  const classic = scoring === "classic";
  const points = classic ? ["1", "1", "2", "3", "5", "11"] : ["1", "1", "2", "3", "4", "5", "+1"];
  const lengths = ["3", "4", "5", "6", "7", ...(classic ? ["8+"] : ["8", "Each more"])];
  return lengths.slice(min_length - 3).map((length, at) => [length, points[at + min_length - 3]]);
}
