/** The interface's text, from the catalogue of its language. docs/translating.md has the format. */

import { messagesOf } from "../api/messages.js";
import { observable } from "../state/observable.js";

/** @typedef {string | Partial<Record<Intl.LDMLPluralRule, string>>} Message */
/** A number is written as the language has it, and so is a list. @typedef {string | number | string[]} Value */

const catalogue = observable(catalogueOf("en", {}));

/** @param {string} language @param {Record<string, Message>} messages */
function catalogueOf(language, messages, locale = language) {
  return {
    language,
    locale,
    messages,
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(locale),
    percents: new Intl.NumberFormat(locale, { style: "percent" }),
    lists: new Intl.ListFormat(locale, { type: "unit", style: "short" }),
  };
}

/** Every view is redrawn in it. Rejects if it cannot be had. @param {string} language */
export async function loadMessages(language) {
  // A browser may list a tag that Intl refuses, such as en-US@posix.
  const ofRegion = new RegExp(`^${language}-[A-Z]{2}$|^${language}-\\d{3}$`);
  const locale = navigator.languages.find((tag) => ofRegion.test(tag));
  Object.assign(catalogue, catalogueOf(language, await messagesOf(language), locale));
  document.documentElement.lang = language;
}

export function interfaceLanguage() {
  return catalogue.language;
}

/** For Intl: the interface's language, as the browser's region writes it. */
export function locale() {
  return catalogue.locale;
}

/** @param {MessageKey} key @param {Record<string, Value>} [values] `count` picks a plural form. */
export function t(key, values = {}) {
  return rich(key, values).join("");
}

/**
 * A message with elements among its values, as children for `h`.
 * @param {MessageKey} key @param {Record<string, Value | Node>} values
 */
export function rich(key, values) {
  const message = catalogue.messages[key] ?? key;
  const form =
    typeof message === "string"
      ? message
      : (message[catalogue.plurals.select(Number(values.count))] ?? message.other ?? key);
  return form.split(/\{(\w+)\}/).map((piece, at) => (at % 2 ? written(values[piece]) : piece));
}

/**
 * Why the server refused, in a player's words. One that is newer than this page has none.
 * @param {{code?: string, reason?: string, values?: Record<string, Value>}} problem
 */
export function refusal({ code, reason, values }) {
  const key = [reason, code]
    .map((name) => `refusals.${name}`)
    .find((each) => each in catalogue.messages);
  return key && t(/** @type {MessageKey} */ (key), values);
}

/** @param {Value | Node} value */
function written(value) {
  if (typeof value === "number") return catalogue.numbers.format(value);
  return Array.isArray(value) ? listed(value) : value;
}

/** @param {string[]} items */
export function listed(items) {
  return catalogue.lists.format(items);
}

/** @param {number} hundredths */
export function percent(hundredths) {
  return catalogue.percents.format(hundredths / 100);
}

/** Messages that each stand alone, on one line. @param {(string | false | null)[]} items */
export function facts(...items) {
  return items.filter(Boolean).join(" · ");
}
