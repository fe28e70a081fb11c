/** How much of a puzzle is done, and how many words are left of each length. */

import { rich, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Shortest first, each with how many are left. @param {Left} left */
export function lengthsOf(left) {
  return Object.entries(left.by_length).map(([length, count]) => ({ length: +length, count }));
}

/** @param {Left} left */
export function tally(left) {
  const found = left.of - left.words;
  const lengths = lengthsOf(left);
  const heads = lengths.map(({ length }) => h("th", { scope: "col" }, length));
  const counts = lengths.map(({ count }) =>
    h("td", {}, count || [icon("enter"), h("span", "unseen", t("puzzle.allFound"))]),
  );
  const table = h(
    "table",
    { "aria-label": t("puzzle.leftTable") },
    h("thead", {}, h("tr", {}, h("th", { scope: "row" }, t("puzzle.lettersRow")), heads)),
    h("tbody", {}, h("tr", {}, h("th", { scope: "row" }, t("puzzle.leftRow")), counts)),
  );
  const progress = rich("puzzle.progress", { found: h("strong", {}, found), all: left.of });
  const element = h("div", "tally", h("p", {}, progress), table);
  element.style.setProperty("--share", `${found / (left.of || 1)}`);
  return element;
}
