/** Text as the game compares it. */

/** Folds the letters in any text as the server does. @param {Language} language @param {string} text */
export function fold({ foldings }, text) {
  const replace = (/** @type {string} */ each) =>
    Array.from(each, (character) => foldings[character] ?? character).join("");
  return replace(replace(text.normalize("NFC")).toLowerCase());
}

/**
 * Folded text in capitals that fold back to it: Turkish `i` is `İ`.
 * @param {Language} language @param {string} text
 */
export function capitals(language, text) {
  const own = Object.keys(language.foldings).filter((each) => each !== each.toLowerCase());
  const capital = (/** @type {string} */ letter) =>
    [letter.toUpperCase(), ...own].find((each) => fold(language, each) === letter) ?? letter;
  return Array.from(text, capital).join("");
}

/** The letters that take several tiles, each with what it folds to: ß and ss. @param {Language} language */
export function spelledOut({ foldings }) {
  return Object.entries(foldings).filter(([, letters]) => [...letters].length > 1);
}
