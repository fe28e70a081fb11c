/** Results, in either game: lists of words, beside a board that shows whichever is picked. */

import { BoardView } from "../board/board-view.js";
import { fill, h } from "../ui/dom.js";
import { WordButtons } from "../ui/word-buttons.js";
import { wordCard } from "./word-card.js";

/** @typedef {import("../ui/word-buttons.js").Item} Item */
/** @typedef {(label: string, items: Item[]) => HTMLElement} ListMaker */
/** One panel of the results. @typedef {(results: Results, list: ListMaker) => HTMLElement | null} Section */

/** @param {Results} results @param {Section[]} sections @param {AbortSignal} signal */
export function resultsView(results, sections, signal) {
  const board = new BoardView(results.board, signal);
  const hint = h("p", "hint", "Pick any word to see it on the board.");
  const caption = h("div", { class: "word-card", "aria-live": "polite" }, hint);
  const solution = new Map(results.solution.map((entry) => [entry.word, entry]));
  /** @type {WordButtons | undefined} */
  let picked;

  /** @type {ListMaker} */
  function list(label, items) {
    const words = new WordButtons(label, results.language, (item) => {
      picked?.select(undefined);
      (picked = words).select(item.word);
      board.show(item.path);
      fill(caption, wordCard(results, item, solution.get(item.word)));
    });
    const spelled = items.map((item) => ({ ...item, display: solution.get(item.word)?.display }));
    return words.show(spelled).element;
  }

  return h(
    "div",
    "results",
    h("div", "exhibit", board.element, h("div", "exhibit-side", caption, board.turnButtons)),
    h(
      "div",
      "sheets",
      sections.map((section) => section(results, list)),
    ),
  );
}

/** @param {string} title @param {string} count @param {import("../ui/dom.js").Child[]} content */
export function panel(title, count, ...content) {
  const head = h("div", "panel-head", h("h2", {}, title), h("span", "count", count));
  return h("section", { class: "panel", "aria-label": title }, head, ...content);
}

/** The big line at the top. @param {string} title @param {import("../ui/dom.js").Child[]} content */
export function headline(title, ...content) {
  return h("section", "panel headline", h("h2", { dir: "auto" }, title), ...content);
}
