/** Results, in either game: lists of words, beside a board that shows whichever is picked. */

import { BoardView } from "../board/board-view.js";
import { t } from "../messages/text.js";
import { observable, watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { draw } from "../ui/view.js";
import { wordCard } from "./word-card.js";
import { wordLists } from "./word-lists.js";

/** @typedef {import("../ui/word-buttons.js").Item} Item */
/** @typedef {(label: string, items: Item[]) => Node} ListMaker */
/** A view of one panel. @typedef {(results: Results, list: ListMaker) => HTMLElement | null} Section */

/** Whether the word is on anybody's list or in the solution. @param {Results} results @param {string} word */
function holds({ players, solution }, word) {
  const lists = [solution, ...players.map(({ words }) => words)];
  return lists.some((list) => list.some((each) => each.word === word));
}

/**
 * @param {() => Results} results @param {Section[]} sections @param {AbortSignal} signal
 * @param {() => ((word: string) => import("../ui/dom.js").Child) | null} [judge] For someone who may
 *   rule on words, the controls for the one that is picked.
 */
export function resultsView(results, sections, signal, judge) {
  /** @type {{picked: import("./word-lists.js").Picked | null}} */
  const state = observable({ picked: null });
  const { language } = results();
  const board = new BoardView(results().board, signal);
  watch(
    () => state.picked?.item.path ?? null,
    (path) => board.show(path),
    signal,
  );

  // A removed player's word goes with them.
  watch(
    () => state.picked && !holds(results(), state.picked.item.word),
    (gone) => gone && (state.picked = null),
    signal,
  );

  const wordList = wordLists(language, state);

  function sheets() {
    const displays = new Map(results().solution.map(({ word, display }) => [word, display]));
    const spelled = (/** @type {Item} */ item) => ({ ...item, display: displays.get(item.word) });
    return sections.map((section) =>
      section(results(), (label, items) => wordList(label, items.map(spelled))),
    );
  }

  const caption = draw(
    h("div", { class: "word-card", "aria-live": "polite" }),
    () => {
      const controls = judge?.();
      const item = state.picked?.item;
      if (item) return [...wordCard(results(), item), controls?.(item.word)].flat();
      return h("p", "hint", controls ? t("groups.pickToRule") : t("results.pick"));
    },
    signal,
  );
  return h(
    "div",
    "results",
    h("div", "exhibit", board.element, h("div", "exhibit-side", caption, board.turnButtons)),
    draw(h("div", "sheets"), sheets, signal),
  );
}

/** @param {string} title @param {string} count @param {import("../ui/dom.js").Child[]} content */
export function panel(title, count, ...content) {
  const head = h("div", "panel-head", h("h2", {}, title), h("span", "count", count));
  return h("section", { class: "panel", key: title, "aria-label": title }, head, ...content);
}

/** The big line at the top. @param {string} title @param {import("../ui/dom.js").Child[]} content */
export function headline(title, ...content) {
  return h("section", "panel headline", h("h2", { dir: "auto" }, title), ...content);
}
