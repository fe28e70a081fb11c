/** The words found so far, by length, each with its meaning one press away. */

import { network } from "../api/http.js";
import { t } from "../messages/text.js";
import { meaning } from "../results/word-card.js";
import { wordLists } from "../results/word-lists.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { view } from "../ui/view.js";
import { lengthsOf, practiceWords } from "./tally.js";

/** @typedef {import("../ui/word-buttons.js").Item} Item */

/**
 * @param {import("../solo/game-state.js").GameState} state @param {import("../api/word-list.js").WordList} list
 * @param {{pick: (word: Word) => void, spellingOf: import("./tally.js").Spelling}} parts
 * @param {AbortSignal} signal
 * @returns {import("../play/play-view.js").Pad}
 */
export function foundWords(state, list, { pick, spellingOf }, signal) {
  const { language } = state;
  /** @type {{picked: import("../results/word-lists.js").Picked | null}} */
  const choice = observable({ picked: null });
  const wordList = wordLists(language.id, choice, pick);

  /** @param {string} title @param {string} note @param {Item[]} words */
  function group(title, note, words) {
    const items = words.map((each) => ({
      ...each,
      display: spellingOf({ ...each, pending: each.mark === "sending" }),
    }));
    const { item, label } = choice.picked ?? {};
    return h(
      "div",
      { class: "sheet", key: title },
      h("h3", {}, title, " ", h("span", "count", note)),
      wordList(title, items),
      item && label === title && meaning(language.id, item, state.game.rules.family_safe),
    );
  }

  function panel() {
    const { words, left } = state.game;
    const sorted = [...words].sort((a, b) => a.word.localeCompare(b.word));
    const bonus = sorted.filter(({ word }) => left?.bonus.includes(word));
    const common = sorted.filter((each) => !bonus.includes(each));
    const byLength = (left ? lengthsOf(left) : []).map(({ length, count }) =>
      group(
        t("puzzle.length", { count: length }),
        count ? t("puzzle.leftCount", { count }) : t("puzzle.allFound"),
        common.filter(({ word }) => [...word].length === length),
      ),
    );
    const practised = practiceWords(state.game);
    const [found, all] = [practised.filter(({ path }) => path).length, practised.length];
    /** @type {Item[]} */
    const waiting = list.words
      .filter(({ pending }) => pending && !network.reachable)
      .map((each) => ({ ...each, mark: "sending" }));
    return h(
      "section",
      { class: "panel found-words", "aria-label": t("play.yourWords") },
      waiting.length > 0 && group(t("puzzle.waiting"), "", waiting),
      all > 0 && group(t("practice.words"), t("results.youFound", { found, all }), practised),
      ...byLength,
      bonus.length > 0 && group(t("puzzle.bonus"), t("puzzle.bonusHint"), bonus),
    );
  }
  return { element: view(panel, signal), select: (word) => word ?? (choice.picked = null) };
}
