/** Text as the game compares it. */
import type { Language } from "../api/types.ts";

/** Folds the letters in any text as the server does. */
export function fold({ foldings }: Language, text: string) {
  const replace = (each: string) =>
    Array.from(each, (character) => foldings[character] ?? character).join("");
  return replace(replace(text.normalize("NFC")).toLowerCase());
}

/** A word in capitals that fold as it does: Turkish `i` is `İ`. */
export function capitals(language: Language, text: string) {
  const own = Object.keys(language.foldings).filter((each) => each !== each.toLowerCase());
  const capital = (letter: string) =>
    [letter.toUpperCase(), ...own].find(
      (each) => fold(language, each) === fold(language, letter),
    ) ?? letter;
  return Array.from(text, capital).join("");
}

/** The letters that take several tiles, each with what it folds to: ß and ss. */
export function spelledOut({ foldings }: Language) {
  return Object.entries(foldings).filter(([, letters]) => [...letters].length > 1);
}
