/** The checks that the client can make by itself: on each letter typed, and on a whole word. */

import { fold } from "@quince/client";
import type { Board, Language, Path, Rules, Verdict } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { capitals } from "./fold.ts";
import { Grid } from "./grid.ts";

const MAX_WORD_LENGTH = 64;

/** The word being made. */
export interface Draft {
  /** Folded. */
  text: string;
  /** The same letters as the player wrote them. */
  typed: string;
  /** Empty where the text has none. */
  path: Path;
  /** Whether the last letter is a U that came with its Q. */
  addedU?: boolean;
  /** Whether it was made on the tiles, and not typed. */
  traced?: boolean;
}

export const EMPTY: Draft = { text: "", typed: "", path: [] };

export class Referee {
  readonly grid: Grid;
  readonly rules: Rules;
  readonly language: Language;
  readonly qNeedsU: boolean;

  constructor(board: Board, rules: Rules, language: Language) {
    this.grid = new Grid(board, language);
    this.rules = rules;
    this.language = language;
    this.qNeedsU = this.grid.tiles.includes("qu") && !this.grid.tiles.includes("q");
  }

  along(path: Path): Draft {
    const text = this.grid.spell(path);
    return { text, typed: text, path, traced: true };
  }

  /** What becomes of a draft when the box holds `value`. Letters that break the rules are left out. */
  type(before: Draft, value: string): { draft: Draft; lost: string[]; warning?: string } {
    let typed = value.normalize("NFC").replace(/\s/g, "");
    let draft = EMPTY;
    if (typed.startsWith(before.typed)) {
      [draft, typed] = [before, typed.slice(before.typed.length)];
    } else if (this.qNeedsU && /q$/i.test(typed) && before.typed.slice(0, -1) === typed) {
      typed = typed.slice(0, -1);
    }
    let warning: string | undefined;
    const lost = [];
    for (const character of typed) {
      const next = this.#append(draft, character);
      if (typeof next !== "string") draft = next;
      else {
        warning = next;
        lost.push(capitals(this.language, fold(character, this.language)));
      }
    }
    return { draft, lost, warning };
  }

  /** The verdict that the server will give, as far as it does not need the dictionary or the list. */
  judge({ text: word, typed, path: drawn }: Draft): Verdict {
    // The box shows only capitals, so one after the first letter is Caps Lock, unseen.
    const meant = /.\p{Lu}/u.test(typed) ? typed.toLowerCase() : typed;
    const display = fold(meant, this.language) === word ? meant : word;
    if ([...word].length < this.rules.min_length)
      return { word, display, verdict: "too_short", path: null };
    const path = this.grid.spell(drawn) === word ? drawn : this.grid.find(word);
    const shown = [...word].every((letter) => this.grid.letters.includes(letter));
    const allowed = path !== null || (this.rules.checking !== "full" && shown);
    return { word, display, verdict: allowed ? "accepted" : "not_on_board", path: path ?? null };
  }

  explain({ word: folded, display, verdict }: Verdict) {
    const [word, count] = [capitals(this.language, display), this.rules.min_length];
    const sentences: Record<string, string> = {
      accepted: t("play.added", { word }),
      too_short: t("play.tooShort", { word, count }),
      duplicate: t("play.duplicate", { word }),
      taken: t("race.taken", { word }),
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

  /** The longer draft, or why there is none. */
  #append(draft: Draft, character: string): Draft | string {
    const { grid, language } = this;
    const letters = fold(character, language);
    if (draft.addedU && letters === "u")
      return { ...draft, typed: draft.typed.slice(0, -1) + character, addedU: false };
    if (![...letters].every((letter) => language.letters.includes(letter))) {
      return t("play.notALetter", { character, language: language.name });
    }
    const shown = capitals(language, letters);
    if (![...letters].every((letter) => grid.letters.includes(letter))) {
      return t("play.noSuchLetter", { letter: shown });
    }
    const addedU = this.qNeedsU && letters === "q";
    const text = draft.text + (addedU ? "qu" : letters);
    const typed = draft.typed + character + (addedU ? "u" : "");
    if (text.length > MAX_WORD_LENGTH) return t("play.tooLong");

    let path = grid.find(text);
    if (path === null) path = grid.find(text, true);
    if (path !== null || this.rules.checking !== "full")
      return { text, typed, path: path ?? [], addedU };
    if (grid.fitsWithRepeats(text)) return t("play.letterUsed", { letter: shown });
    if (!draft.text) return t("play.noSuchTile", { letter: shown });
    return t("play.notNext", { letter: shown, word: capitals(language, draft.text) });
  }
}
