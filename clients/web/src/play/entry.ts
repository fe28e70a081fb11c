/** The word that the player is making, and what they are told about it. It draws nothing. */
import { signal } from "@preact/signals";
import type { WordList } from "@quince/client";
import type { Board, Language, Path, Rules, Verdict } from "../api/types.ts";
import { noteLateWords } from "../api/words.ts";
import type { Flash } from "../board/board.tsx";
import { t } from "../messages/text.ts";
import { capitals } from "../rules/fold.ts";
import { type Draft, EMPTY, Referee } from "../rules/referee.ts";
import { announce } from "../ui/notices.tsx";
import { play, playTile } from "../ui/sounds.ts";
import type { Picked } from "../ui/word-list.tsx";

export type Tone = "good" | "bad" | "bonus" | "prompt" | "plain";

interface Word {
  draft: Draft;
  /** The letters that were typed for it and ignored. */
  lost: string[];
  /** Whether Enter has been pressed on it though it lost some, and the player asked. */
  asked?: boolean;
}

const NO_MESSAGE = { text: "", tone: "plain" } as const;

export class WordEntry {
  readonly word = signal<Word>({ draft: EMPTY, lost: [] });
  /** A `lasting` message outlasts the next letter. */
  readonly message = signal<{ text: string; tone: Tone; lasting?: boolean }>(NO_MESSAGE);
  /** The tiles of the word, or of the saved word that is picked. */
  readonly lit = signal<Path | null>(null);
  readonly picked = signal<Picked | null>(null);
  readonly flash = signal<Flash | null>(null);
  readonly referee: Referee;
  readonly list: WordList;
  /** The words that only the server can accept. */
  readonly #awaited = new Map<string, Draft>();

  constructor(list: WordList, referee: Referee) {
    this.list = list;
    this.referee = referee;
  }

  /** What a tap on the board goes on from. */
  path = () => (this.word.value.asked ? EMPTY : this.word.value.draft).path;

  /** Whether the player is in the middle of typing a word. */
  isTyping = () => {
    const { draft, lost } = this.word.value;
    return lost.length > 0 || (draft.text !== "" && !draft.traced);
  };

  draw = (path: Path) => this.#begin(this.referee.along(path));

  /** Takes what the box holds. Letters that break the rules are left out. */
  type(value: string) {
    if (this.word.value.asked || !value) this.#begin(EMPTY);
    const before = this.word.value;
    const { draft, lost, warning } = this.referee.type(before.draft, value);
    this.#set({ draft, lost: [...before.lost, ...lost] });
    if (warning) this.#warn(warning);
  }

  /** Lights what the box holds while an input method is still at work on it. */
  preview(value: string) {
    this.lit.value = this.referee.type(this.word.value.draft, value).draft.path;
  }

  pick = (picked: Picked) => {
    this.#begin(EMPTY);
    this.picked.value = picked;
    this.lit.value = picked.item.path;
  };

  commit = () => {
    const { draft, lost, asked } = this.word.value;
    if (!draft.text) return;
    const { verdict, isNew } = this.#judge(draft);
    if (lost.length && !asked) return this.#ask(isNew);
    this.#set({ draft: EMPTY, lost: [] });
    // Even a word on the list is sent, since another device may have just taken it off.
    if (verdict.verdict === "accepted") this.list.add(verdict);
    const { hints, unknown_words } = this.referee.rules;
    if (isNew && (hints || unknown_words === "reject")) {
      this.#awaited.set(verdict.word, draft);
      return this.say(t("play.checking", { word: this.#capitals(draft.typed) }), "plain");
    }
    this.flash.value = { path: draft.path, kind: isNew ? "good" : "bad" };
    if (isNew) {
      this.say(this.referee.explain(verdict), "good");
      play("accepted");
    } else {
      const isRepeat = verdict.verdict === "accepted";
      this.#warn(this.referee.explain(isRepeat ? { ...verdict, verdict: "duplicate" } : verdict));
    }
  };

  remove(word: string) {
    const shown = this.list.words.find((each) => each.word === word)?.display ?? word;
    this.list.remove(word);
    this.#begin(EMPTY);
    this.say(t("play.removed", { word: this.#capitals(shown) }), "good");
    play("removed");
  }

  /** Time is up. A whole word that is still in the box is kept, for the results to tell of. */
  abandon() {
    const { draft, lost } = this.word.value;
    this.#set({ draft: EMPTY, lost: [] });
    const { verdict, isNew } = this.#judge(draft);
    if (lost.length || !isNew) return;
    noteLateWords(this.list.target, "unentered", [verdict.display]);
    this.say(t("play.unentered", { words: [verdict.display] }), "bad");
  }

  /** Tells of the server's verdicts until `until` aborts. `praise` replaces "added". */
  hearVerdicts(until: AbortSignal, praise?: (word: string) => void) {
    const settle = (word: string, kind: Flash["kind"]) => {
      const draft = this.#awaited.get(word);
      if (draft) this.flash.value = { path: draft.path, kind };
      this.#awaited.delete(word);
      return draft;
    };
    this.list.accepted.on((word) => {
      const draft = settle(word, "good");
      if (!draft) return;
      if (praise) praise(word);
      else this.sayLate(t("play.added", { word: this.#capitals(draft.typed) }), "good");
      play("accepted");
    }, until);
    this.list.refused.on((verdict) => {
      settle(verdict.word, "bad");
      this.#warn(this.referee.explain(verdict));
    }, until);
    until.addEventListener("abort", () => {
      this.message.value = NO_MESSAGE;
      this.flash.value = null;
    });
  }

  say(text: string, tone: Tone, lasting = false) {
    this.message.value = { text, tone, lasting };
    if (tone !== "plain") announce(text);
  }

  /** Good news of one word must not hide a warning about the next. */
  sayLate(text: string, tone: Tone) {
    if (this.message.value.tone === "bad") announce(text);
    else this.say(text, tone);
  }

  #warn(text: string) {
    this.say(text, "bad");
    play("refused");
  }

  #capitals(text: string) {
    return capitals(this.referee.language, text);
  }

  #judge(draft: Draft): { verdict: Verdict; isNew: boolean } {
    const verdict = this.referee.judge(draft);
    const listed = this.list.words.some(({ word }) => word === verdict.word);
    return { verdict, isNew: verdict.verdict === "accepted" && !listed };
  }

  /** Begins a word that owes nothing to what was typed before. */
  #begin(draft: Draft) {
    const { draft: before, lost: letters, asked } = this.word.value;
    if (asked)
      this.say(t("play.notAdded", { word: this.#capitals(before.typed), letters }), "bad", true);
    this.#set({ draft, lost: [] });
  }

  #set(word: Word) {
    const { length } = word.draft.text;
    if (length > this.word.value.draft.text.length) {
      playTile(length);
      if (!word.lost.length && !this.message.value.lasting) this.message.value = NO_MESSAGE;
    }
    this.word.value = word;
    this.lit.value = word.draft.path;
    this.picked.value = null;
  }

  /** What is left of a word that lost letters may not be what was meant, so it takes a second Enter. */
  #ask(acceptable: boolean) {
    const { draft, lost: letters } = (this.word.value = { ...this.word.value, asked: true });
    play("refused");
    if (acceptable)
      this.say(t("play.enterAgain", { word: this.#capitals(draft.typed), letters }), "bad");
    else this.#begin(EMPTY);
  }
}

const entries = new WeakMap<WordList, WordEntry>();

/** The same one for as long as the page lives, so that a pause does not empty the box. */
export function entryFor(list: WordList, board: Board, rules: Rules, language: Language) {
  const entry = entries.get(list) ?? new WordEntry(list, new Referee(board, rules, language));
  entries.set(list, entry);
  return entry;
}

/** For a round that has ended, whether or not its board was on screen at that moment. */
export const abandonEntry = (list: WordList) => entries.get(list)?.abandon();
