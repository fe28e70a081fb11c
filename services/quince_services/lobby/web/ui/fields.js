/** The parts of a form. */

import { t } from "../messages/text.js";
import { h, setHandler } from "./dom.js";

/** @typedef {[value: string | number, label: string][]} Choices */

export const LONGEST_NAME = 32;

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  const labelled = h("label", "field", h("span", "field-name", label), control);
  return hint ? h("div", {}, labelled, h("p", "hint", hint)) : labelled;
}

/** @param {string} label @param {string} value */
export function nameField(label, value) {
  const attributes = { name: "name", value, required: true, autocomplete: "off" };
  return field(label, h("input", { ...attributes, maxlength: LONGEST_NAME, dir: "auto" }));
}

/** @param {string} label @param {string} name @param {Choices} choices @param {unknown} chosen */
export function menu(label, name, choices, chosen) {
  const items = choices.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, text),
  );
  return field(label, h("select", { name }, items));
}

/** @param {Pick<Language, "id" | "name">[]} languages @param {string} chosen */
export function languageMenu(languages, chosen) {
  /** @type {Choices} */
  const choices = languages.map(({ id, name }) => [id, name]);
  // Its list has been removed, and the menu must not show another as chosen.
  if (chosen && !languages.some(({ id }) => id === chosen))
    choices.unshift([chosen, t("shell.chooseLanguage")]);
  return menu(t("shell.language"), "language", choices, chosen);
}

/**
 * Radio buttons, drawn side by side.
 * @param {string} label @param {string} name @param {Choices} choices @param {unknown} chosen
 */
export function segments(label, name, choices, chosen) {
  const items = choices.map(([value, text]) =>
    h(
      "label",
      {},
      h("input", { type: "radio", name, value, checked: value === chosen }),
      h("span", {}, text),
    ),
  );
  return h("fieldset", "field", h("legend", "field-name", label), h("div", "segments", items));
}

/** @param {string} label @param {string} name @param {boolean} checked */
export function toggle(label, name, checked) {
  return h("label", "toggle", h("input", { type: "checkbox", name, checked }), label);
}

/** A field that acts at once. @param {HTMLElement} field @param {(control: HTMLInputElement) => unknown} act */
export function onChange(field, act) {
  setHandler(field, "onchange", (/** @type {{target: HTMLInputElement}} */ { target }) =>
    act(target),
  );
  return field;
}

/** @param {HTMLElement[]} fields */
export function row(...fields) {
  return h("div", "field-row", fields);
}
