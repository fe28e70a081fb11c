/** The player's own words, newest first. */

import { h, setText } from "../ui/dom.js";
import { plural } from "../ui/format.js";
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
    this.#words = new WordButtons("Your words", language.id, (item) => {
      pick(item);
      this.select(item.word);
    });
    const removeSelected = () => this.#selected && remove?.(this.#selected);
    this.#remove = remove && button("Remove", removeSelected, { icon: "bin", look: "small" });
    this.#words.element.addEventListener("keydown", (event) => {
      if (!["Delete", "Backspace"].includes(event.key)) return;
      event.preventDefault();
      // Tab reaches a word without picking it.
      /** @type {HTMLElement} */ (event.target).click();
      removeSelected();
    });

    const count = h("span", "count");
    const empty = h("p", "hint", "Drag across the tiles, tap them one by one, or just type.");
    const head = h("div", "panel-head", h("h2", {}, "Notepad"), count, this.#remove);
    this.element = h("section", "panel notepad", head, empty, this.#words.element);

    const draw = () => {
      const words = list.words.reverse();
      setText(count, plural(words.length, "word"));
      empty.hidden = words.length > 0;
      this.#words.show(
        words.map((each) => ({ ...each, mark: each.pending ? "sending" : undefined })),
      );
      this.select(this.#selected);
    };
    list.changed.on(draw, signal);
    draw();
  }

  /** @param {string | undefined} word */
  select(word) {
    this.#words.select((this.#selected = word));
    if (this.#remove) this.#remove.hidden = !word;
  }
}
