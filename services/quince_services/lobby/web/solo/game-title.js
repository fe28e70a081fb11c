import { t } from "../messages/text.js";

/** What a game is called. Most go by their number, which is how to play them again. @param {Game} game */
export function gameTitle({ daily, number, rival, rules }) {
  if (rival) return t("solo.against", { name: rival.name });
  if (daily) return t("solo.dailyOf", { day: daily });
  // As text, because it is typed back in and must not be grouped in thousands.
  if (number) return t("solo.numbered", { number: String(number) });
  return rules.long_word || rules.density !== "normal" ? t("solo.madeToOrder") : t("solo.written");
}
