import { t } from "../messages/text.js";
import { writtenDay } from "../puzzle/days.js";

/** What a game is called. Most go by their number, which is how to play them again. @param {Game} game */
export function gameTitle({ daily, day, focus_words, number, preset, rival, rules }) {
  if (rival) return t("solo.against", { name: rival.name });
  if (daily) return t("solo.dailyOf", { day: writtenDay(daily) });
  if (day) return t("puzzle.ofDay", { day: writtenDay(day) });
  if (focus_words.length) return t("practice.board");
  // As text, because it is typed back in and must not be grouped in thousands.
  if (number) return t("solo.numbered", { number: String(number) });
  if (preset === "puzzle") return t("puzzle.puzzle");
  return rules.long_word || rules.density !== "normal" ? t("solo.madeToOrder") : t("solo.written");
}

/** How a game stands, in a few words. Null if there is nothing to say yet. @param {Game} game */
export function gameScore({ state, solved, left, focus_words, rival, points, verified_points }) {
  if (solved) return t("puzzle.solved");
  if (left && !focus_words.length)
    return t("puzzle.progress", { found: left.of - left.words, all: left.of });
  if (state !== "finished") return null;
  const count = rival ? (verified_points ?? points) : points;
  return count === null ? t("solo.finished") : t("results.points", { count });
}
