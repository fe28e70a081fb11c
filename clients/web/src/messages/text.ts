/** The interface's text, from the catalogue of its language. docs/contributors/browser-client.md has the format. */
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { catalogues, english, type Messages } from "virtual:messages";
import type { MessageKey } from "./keys.d.ts";

export type { MessageKey };

/** A number is written as the language has it, and so is a list. */
type Value = string | number | string[];

function catalogueOf(language: string, messages: Messages, locale = language) {
  return {
    language,
    locale,
    messages,
    plurals: new Intl.PluralRules(language),
    numbers: new Intl.NumberFormat(locale),
    lists: new Intl.ListFormat(locale, { type: "unit", style: "short" }),
  };
}

const catalogue = signal(catalogueOf("en", english));

export const interfaceLanguages = Object.keys(catalogues).sort();
export const interfaceLanguage = () => catalogue.value.language;
/** For Intl: the interface's language, as the browser's region writes it. */
export const locale = () => catalogue.value.locale;

let withGroups = false;

/** Adds the text of the screens of groups, to this language and to any that follows it. */
export async function loadGroupMessages() {
  withGroups = true;
  const { language } = catalogue.peek();
  const messages = await catalogues[language]?.(withGroups);
  // The language may have changed meanwhile.
  if (messages && catalogue.peek().language === language)
    catalogue.value = { ...catalogue.peek(), messages };
}

/** Switches the interface to a language. Rejects if its messages cannot be had. */
export async function loadMessages(language: string) {
  // A browser may list a tag that Intl refuses, such as en-US@posix.
  const ofRegion = new RegExp(`^${language}-([A-Z]{2}|\\d{3})$`);
  const region = navigator.languages.find((tag) => ofRegion.test(tag));
  const messages = (await catalogues[language]?.(withGroups)) ?? english;
  catalogue.value = catalogueOf(language, messages, region);
  document.documentElement.lang = language;
}

/** A message with its values filled in. `count` picks a plural form. */
export function t(key: MessageKey, values: Record<string, Value> = {}) {
  return rich<never>(key, values).join("");
}

/** The same with elements among its values, as children for JSX. */
export function rich<Element extends VNode>(
  key: MessageKey,
  values: Record<string, Value | Element>,
) {
  const { messages, plurals, numbers } = catalogue.value;
  const message = messages[key] ?? key;
  const form =
    typeof message === "string"
      ? message
      : (message[plurals.select(Number(values.count))] ?? message.other ?? key);
  return form.split(/\{(\w+)\}/).map((piece, at) => {
    const value = at % 2 ? values[piece] : piece;
    if (typeof value === "number") return numbers.format(value);
    return Array.isArray(value) ? listed(value) : value;
  });
}

/** Why the server refused, in a player's words. A refusal that is newer than this page has none. */
export function refusal(problem: { code: string; reason: string; values: object }) {
  const key = [problem.reason, problem.code]
    .map((name) => `refusals.${name}`)
    .find((each) => each in catalogue.value.messages);
  return key && t(key as MessageKey, problem.values as Record<string, Value>);
}

export const listed = (items: string[]) => catalogue.value.lists.format(items);

/** A share from 0 to 1. It has a decimal where rounding would make it read as none, or as all. */
export function percent(share: number) {
  const nearEnd = share < 0.005 || share >= 0.995;
  const shown = share > 0 && share < 1 ? Math.min(Math.max(share, 0.001), 0.999) : share;
  return shown.toLocaleString(locale(), {
    style: "percent",
    maximumFractionDigits: Number(nearEnd),
  });
}

/** Messages that each stand alone, on one line. */
export function facts(...items: (string | false | null | undefined)[]) {
  return items.filter(Boolean).join(" · ");
}
