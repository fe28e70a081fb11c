/** What a rated round did to each player. */

import { locale, t } from "../messages/text.js";
import { h } from "../ui/dom.js";

/** @param {Schema<"RatingChange">} rating */
function change({ before, after }) {
  return (after - before).toLocaleString(locale(), { signDisplay: "always" });
}

/** Goes under a name in the standings. @param {Sheet} sheet */
export function ratingMark({ rating, set_aside }) {
  if (set_aside) return h("small", "rating-mark", t("record.setAsideTag"));
  if (!rating) return null;
  const value = String(rating.after);
  const title = rating.provisional && t("record.provisional");
  return h(
    "small",
    { class: "rating-mark", title },
    rating.provisional ? t("record.unsure", { value }) : value,
    " ",
    h("b", { class: rating.after < rating.before ? "fell" : "rose" }, change(rating)),
  );
}

/** Goes under the standings. @param {Results} results @param {Sheet | undefined} mine */
export function ratingNotes({ players }, mine) {
  const others = players.some((sheet) => sheet.set_aside && sheet !== mine);
  const notes = [
    mine?.set_aside && t("record.setAsideYours"),
    others && t("record.setAside"),
    mine?.rating?.provisional && t("record.unsureHint"),
  ];
  return notes.map((note) => note && h("p", "hint", note));
}
