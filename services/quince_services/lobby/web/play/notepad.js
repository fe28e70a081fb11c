/** The player's own words, newest first. */

import { lookUp } from "../api/catalogue.js";
import { spelledOut } from "../rules/fold.js";
import { observable, watch } from "../state/observable.js";
import { t } from "../messages/text.js";
import { h, setText } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { WordButtons } from "../ui/word-buttons.js";

export class Notepad {
  /** @type {string | undefined} */
  #selected;
  #words;
  #remove;

  /**
   * @param {object} parts
   * @param {import("../api/word-list.js").WordList} parts.list
   * @param {Language} parts.language
   * @param {(word: Word) => void} parts.pick
   * @param {((word: string) => void) | null} parts.remove Null where the rules forbid it.
   * @param {AbortSignal} signal
   */
  constructor({ list, language, pick, remove }, signal) {
    this.#words = new WordButtons(t("play.yourWords"), language.id, (item) => {
      pick(item);
      this.select(item.word);
    });
    const removeSelected = () => this.#selected && remove?.(this.#selected);
    this.#remove =
      remove && button(t("play.remove"), removeSelected, { icon: "bin", look: "small" });
    this.#words.element.addEventListener("keydown", (event) => {
      if (!["Delete", "Backspace"].includes(event.key)) return;
      event.preventDefault();
      // Tab reaches a word without picking it.
      /** @type {HTMLElement} */ (event.target).click();
      removeSelected();
    });

    const count = h("span", "count");
    const empty = h("p", "hint", t("play.howToEnter"));
    const head = h("div", "panel-head", h("h2", {}, t("play.notepad")), count, this.#remove);
    this.element = h("section", "panel notepad", head, empty, this.#words.element);

    const spellingOf = spellings(language);
    /** @param {(import("../api/word-list.js").Listed & {display?: string})[]} words */
    const show = (words) => {
      setText(count, t("play.words", { count: words.length }));
      empty.hidden = words.length > 0;
      this.#words.show(
        words.map((each) => ({ ...each, mark: each.pending ? "sending" : undefined })),
      );
    };
    this.select(undefined);
    watch(
      () => list.words.reverse().map((each) => ({ ...each, display: spellingOf(each) })),
      show,
      signal,
    );
  }

  /** @param {string | undefined} word */
  select(word) {
    this.#words.select((this.#selected = word));
    if (this.#remove) this.#remove.hidden = !word;
  }
}

/**
 * Gives a word's own spelling, once it is known. Only a word that may hide a letter is looked up,
 * as `buesse` hides two.
 * @param {Language} language
 */
export function spellings(language) {
  /** @type {Record<string, string | undefined>} */
  const known = observable(Object.create(null));
  const asked = new Set();
  const pairs = spelledOut(language);
  return (/** @type {import("../api/word-list.js").Listed} */ { word, pending }) => {
    if (!pending && !asked.has(word) && pairs.some(([, letters]) => word.includes(letters))) {
      asked.add(word);
      lookUp(language.id, word).then((found) => (known[word] = found?.display));
    }
    return known[word];
  };
}
