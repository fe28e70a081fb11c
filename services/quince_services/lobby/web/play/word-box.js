/** The box below the board. It works from what the box holds, so any keyboard or input method will do. */

import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { onControl, onKey } from "../ui/keys.js";

/**
 * @typedef {object} Typist
 * @property {(value: string) => void} type The box holds this now.
 * @property {(value: string) => void} preview The same, but an input method is still at work.
 * @property {() => void} commit
 */

export class WordBox {
  #shown = "";

  /** @param {Language} language @param {Typist} typist @param {AbortSignal} signal */
  constructor(language, typist, signal) {
    const input = (this.input = h("input", {
      "aria-label": t("play.box"),
      placeholder: t("play.boxHint"),
      lang: language.id,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "send",
    }));
    const enter = h(
      "button",
      { class: "button primary bare", "aria-label": t("play.enter") },
      icon("enter"),
    );
    this.element = h("form", "word-box", input, enter);

    // Changing the box while a dead key or a phone keyboard composes would break its work.
    input.addEventListener("input", (event) => {
      if (/** @type {InputEvent} */ (event).isComposing) typist.preview(input.value);
      else typist.type(input.value);
    });
    input.addEventListener("compositionend", () => typist.type(input.value));
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!input.value || input.value !== this.#shown) typist.type(input.value);
      typist.commit();
    });
    // Keep the focus where it is, so that a phone's keyboard neither opens nor closes.
    enter.addEventListener("pointerdown", (event) => event.preventDefault());

    onKey((event) => {
      const { key } = event;
      if (key === "Escape" || (key === "Backspace" && !input.value)) typist.type("");
      // A key that is held down is no second Enter.
      if (key === "Enter" && event.repeat) return event.preventDefault();
      const writes = /^(\p{L}|Dead|Process|Backspace)$/u.test(key);
      if (writes || (key === "Enter" && !onControl(event))) input.focus({ preventScroll: true });
    }, signal);
  }

  /** @param {string} text @param {boolean} [selected] So that the next letter replaces it. */
  show(text, selected = false) {
    this.#shown = text;
    if (this.input.value !== text) this.input.value = text;
    if (selected) this.input.setSelectionRange(0, text.length);
  }

  /** Not on a touch screen, where the keyboard would cover the board. */
  offerFocus() {
    if (matchMedia("(pointer: fine)").matches) this.input.focus({ preventScroll: true });
  }
}
