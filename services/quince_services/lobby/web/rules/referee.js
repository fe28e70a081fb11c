/** The checks that the client can make by itself: on each letter typed, and on a whole word. */

import { t } from "../messages/text.js";
import { capitals, fold } from "./fold.js";
import { Grid } from "./grid.js";

const MAX_WORD_LENGTH = 64;

/**
 * The word being made.
 * @typedef {object} Draft
 * @property {string} text Folded.
 * @property {Path} path Empty where the text has none.
 * @property {boolean} [addedU] Whether the last letter is a U that came with its Q.
 */

/** @type {Draft} */
export const EMPTY = { text: "", path: [] };

export class Referee {
  /** @param {Board} board @param {Rules} rules @param {Language} language */
  constructor(board, rules, language) {
    this.grid = new Grid(board, language);
    this.rules = rules;
    this.language = language;
    this.qNeedsU = this.grid.tiles.includes("qu") && !this.grid.tiles.includes("q");
  }

  /** @param {Path} path @returns {Draft} */
  along(path) {
    return { text: this.grid.spell(path), path };
  }

  /**
   * What becomes of a draft when the box holds `value`. Letters that break the rules are left out.
   * @param {Draft} before @param {string} value @returns {{draft: Draft, lost: string[], warning?: string}}
   */
  type(before, value) {
    let typed = value.normalize("NFC").replace(/\s/g, "");
    let draft = EMPTY;
    if (typed.startsWith(before.text)) {
      [draft, typed] = [before, typed.slice(before.text.length)];
    } else if (this.qNeedsU && typed.endsWith("q") && before.text === `${typed}u`) {
      typed = typed.slice(0, -1);
    }
    let warning;
    const lost = [];
    for (const character of typed) {
      const next = this.#append(draft, character);
      if (typeof next !== "string") draft = next;
      else {
        warning = next;
        lost.push(capitals(this.language, fold(this.language, character)));
      }
    }
    return { draft, lost, warning };
  }

  /**
   * The verdict that the server will give, as far as it does not need the dictionary or the list.
   * @param {Draft} draft @returns {Verdict}
   */
  judge({ text: word, path: drawn }) {
    if ([...word].length < this.rules.min_length) return { word, verdict: "too_short", path: null };
    const path = this.grid.spell(drawn) === word ? drawn : this.grid.find(word);
    const shown = [...word].every((letter) => this.grid.letters.includes(letter));
    const allowed = path !== null || (this.rules.checking !== "full" && shown);
    return { word, verdict: allowed ? "accepted" : "not_on_board", path: path ?? null };
  }

  /** @param {Verdict} verdict */
  explain({ word: folded, verdict }) {
    const [word, count] = [capitals(this.language, folded), this.rules.min_length];
    /** @type {Record<string, string>} */
    const sentences = {
      accepted: t("play.added", { word }),
      too_short: t("play.tooShort", { word, count }),
      duplicate: t("play.duplicate", { word }),
      not_on_board: t("play.notOnBoard", { word }),
      // Partial checking lets a word with no path as far as the dictionary, which holds only those with one.
      not_a_word:
        this.grid.find(folded) === null
          ? t("play.notOnBoard", { word })
          : t("play.notAWord", { word }),
      list_full: t("play.listFull", { word }),
      too_complex: t("play.tooComplex", { word }),
    };
    return sentences[verdict] ?? t("play.refused", { word });
  }

  /** The longer draft, or why there is none. @param {Draft} draft @param {string} character */
  #append(draft, character) {
    const { grid, language } = this;
    const letters = fold(language, character);
    if (draft.addedU && letters === "u") return { ...draft, addedU: false };
    if (![...letters].every((letter) => language.letters.includes(letter))) {
      return t("play.notALetter", { character, language: language.name });
    }
    const shown = capitals(language, letters);
    if (![...letters].every((letter) => grid.letters.includes(letter))) {
      return t("play.noSuchLetter", { letter: shown });
    }
    const addedU = this.qNeedsU && letters === "q";
    const text = draft.text + (addedU ? "qu" : letters);
    if (text.length > MAX_WORD_LENGTH) return t("play.tooLong");

    let path = grid.find(text);
    if (path === null) path = grid.find(text, true);
    if (path !== null || this.rules.checking !== "full") return { text, path: path ?? [], addedU };
    if (grid.fitsWithRepeats(text)) return t("play.letterUsed", { letter: shown });
    if (!draft.text) return t("play.noSuchTile", { letter: shown });
    return t("play.notNext", { letter: shown, word: capitals(language, draft.text) });
  }
}
