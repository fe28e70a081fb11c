/** Over the board: how much of a puzzle is done, and what is left. */

import { rich, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Shortest first, each with how many are left. @param {Left} left */
export function lengthsOf(left) {
  return Object.entries(left.by_length).map(([length, count]) => ({ length: +length, count }));
}

/** A practice board's words. Those that were found have their path. @param {Game} game */
export function practiceWords({ focus_words, words }) {
  return focus_words.map((word) => {
    const path = words.find((each) => each.word === word)?.path ?? null;
    return { word, path, mark: /** @type {"found" | "missed"} */ (path ? "found" : "missed") };
  });
}

/** @param {number} found @param {number} all @param {HTMLElement[]} content */
function overBar(found, all, ...content) {
  const element = h("div", "tally", content);
  element.style.setProperty("--share", `${found / (all || 1)}`);
  return element;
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
  return overBar(found, left.of, h("p", {}, progress), table);
}

/** In place of the tally, as these words are what the player came for. @param {Game} game @param {Spelling} spellingOf */
export function practiceTally(game, spellingOf) {
  const words = practiceWords(game);
  const items = words.map((each) =>
    h(
      "li",
      each.mark,
      h("span", { lang: game.language }, spellingOf(each) ?? each.word),
      each.path && h("span", "unseen", " ", t("results.markFound")),
    ),
  );
  const list = h("ul", { "aria-label": t("practice.words") }, items);
  return overBar(words.filter(({ path }) => path).length, words.length, list);
}

/** @typedef {ReturnType<typeof import("../play/notepad.js").spellings>} Spelling */
