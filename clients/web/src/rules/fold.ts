/** What follows from how a language folds its letters. */
import { fold } from "@quince/client";
import type { Language } from "../api/types.ts";

/** A word in capitals that fold as it does: Turkish `i` is `İ`. */
export function capitals(language: Language, text: string) {
  const own = Object.keys(language.foldings).filter((each) => each !== each.toLowerCase());
  const capital = (letter: string) =>
    [letter.toUpperCase(), ...own].find(
      (each) => fold(each, language) === fold(letter, language),
    ) ?? letter;
  return Array.from(text, capital).join("");
}

/** The letters that take several tiles, each with what it folds to: ß and ss. */
export function spelledOut({ foldings }: Language) {
  return Object.entries(foldings).filter(([, letters]) => [...letters].length > 1);
}
