/** A list of words to pick from. However long, it is one stop for Tab, and arrows move within it. */

import { t } from "../messages/text.js";
import { fill, h } from "./dom.js";

/** Long lists come in blocks, which the browser lays out only when they near the screen. */
const BLOCK = 60;
/** A word of so many letters may not fit in one column. */
const LONG = 8;

/** @satisfies {Record<string, MessageKey>} */
const MARKS = {
  found: "results.markFound",
  taken: "results.markTaken",
  missed: "results.missed",
  shared: "results.markShared",
  sending: "play.markSending",
};

/**
 * @typedef {object} Item
 * @property {string} word
 * @property {Path | null} path
 * @property {string} [display] Shown in place of `word`.
 * @property {keyof typeof MARKS} [mark] A class, which is also read out.
 * @property {string | number} [note] Shown small, after the word.
 */

export class WordButtons {
  /** @type {Map<HTMLElement, Item>} */
  #items = new Map();
  #language;
  /** @type {string | undefined} */
  #selected;

  /** @param {string} label @param {string} language @param {(item: Item) => void} pick */
  constructor(label, language, pick) {
    this.#language = language;
    this.element = h("div", { class: "words", role: "toolbar", "aria-label": label });
    this.element.addEventListener("click", ({ target }) => {
      const button = /** @type {Element} */ (target).closest("button");
      const item = button && this.#items.get(button);
      if (!item) return;
      // Safari does not focus a button that is clicked.
      button.focus({ preventScroll: true });
      this.#makeStop(button);
      pick(item);
    });
    this.element.addEventListener("keydown", (event) => this.#move(event));
  }

  /** @param {Item[]} items */
  show(items) {
    const shown = [...this.#items];
    this.element.hidden = !items.length;
    if (
      shown.length === items.length &&
      shown.every(
        ([, { word, note, display }], at) =>
          word === items[at].word && note === items[at].note && display === items[at].display,
      )
    ) {
      // Only marks have changed. New buttons would swallow a click that is under way.
      shown.forEach(([button, { mark }], at) => {
        if (mark !== items[at].mark) setMark(button, items[at].mark);
        this.#items.set(button, items[at]);
      });
      return;
    }
    const focused = this.#items.get(/** @type {HTMLElement} */ (document.activeElement));
    this.#items = new Map(items.map((item) => [this.#button(item), item]));
    const buttons = [...this.#items.keys()];
    const blocks = [];
    for (let at = 0; at < buttons.length; at += BLOCK) {
      blocks.push(h("div", "block", buttons.slice(at, at + BLOCK)));
    }
    fill(this.element, blocks);
    const kept = focused && this.#buttonOf(focused.word);
    this.#makeStop(kept ?? buttons[0]);
    kept?.focus({ preventScroll: true });
    this.select(this.#selected);
  }

  /** Mark one word as the one on the board. @param {string | undefined} word */
  select(word) {
    this.#selected = word;
    this.element.querySelector("[aria-current]")?.removeAttribute("aria-current");
    this.#buttonOf(word)?.setAttribute("aria-current", "true");
  }

  /** @param {string | undefined} word */
  #buttonOf(word) {
    return word ? [...this.#items].find(([, item]) => item.word === word)?.[0] : undefined;
  }

  /** @param {Item} item */
  #button({ word, display, mark, note }) {
    const button = h(
      "button",
      { type: "button", tabindex: -1, "data-long": (display ?? word).length >= LONG },
      h("span", { class: "spelling", lang: this.#language }, display ?? word),
      h("span", "unseen"),
      note !== undefined && [" ", h("small", {}, note)],
    );
    setMark(button, mark);
    return button;
  }

  /** @param {HTMLElement | undefined} button */
  #makeStop(button) {
    this.element.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    button?.setAttribute("tabindex", "0");
  }

  /** @param {KeyboardEvent} event */
  #move(event) {
    const buttons = [...this.#items.keys()];
    const at = buttons.indexOf(/** @type {HTMLElement} */ (event.target));
    /** @type {Record<string, number>} */
    const places = {
      ArrowLeft: at - 1,
      ArrowUp: at - 1,
      ArrowRight: at + 1,
      ArrowDown: at + 1,
      Home: 0,
      End: buttons.length - 1,
    };
    const next = buttons[places[event.key]];
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  }
}

/** @param {HTMLElement} button @param {Item["mark"]} mark */
function setMark(button, mark) {
  button.className = mark ? `word ${mark}` : "word";
  fill(button.children[1], mark && ` ${t(MARKS[mark])}`);
}
