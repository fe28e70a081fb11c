/** A host's own words: reading them from text or a file, and finding those that cannot fit. */
import { computed, signal } from "@preact/signals";
import { ApiError, fold } from "@quince/client";
import { api } from "../api/client.ts";
import type { Language, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { messageOf } from "../ui/format.ts";
import { chosenWords, partsOf, type Picks, withPicks } from "./pointing.ts";

export const MOST_WORDS = 200;
/** Skipping these loses no word. */
export const HARMLESS = ["heading", "repeated"];
const TYPING_PAUSE_MS = 500;

type Preview = Pick<Schema<"WordListPreview">, "words" | "skipped" | "warning_reasons" | "sheets">;

/** The shortest word that the rules allow, and the board's size. */
export interface Limits {
  least: number;
  size: number;
}

const plain = (words: string[]): Preview => ({
  words,
  skipped: [],
  warning_reasons: [],
  sheets: [],
});

export class FocusWords {
  readonly text = signal("");
  readonly file = signal<File | null>(null);
  readonly preview = signal(plain([]));
  readonly reading = signal(false);
  readonly problem = signal("");
  readonly leftOut = signal<string[]>([]);
  /** Words that the host has tapped, outside the chosen columns. */
  readonly #added = signal<string[]>([]);
  readonly #picks = signal<Picks>({});
  readonly sheets = computed(() => withPicks(this.preview.value.sheets, this.#picks.value));
  /** Each kept word's spelling, by its folded form. */
  readonly #kept = computed(() => {
    const sheets = this.sheets.value;
    const picked = Object.keys(this.#picks.value).length > 0;
    const inFile = new Set(partsOf(sheets).map(({ word }) => word));
    const added = this.#added.value.filter((word) => inFile.has(word));
    const kept = new Map<string, string>();
    for (const word of [...(picked ? chosenWords(sheets) : this.preview.value.words), ...added])
      kept.set(this.#fold(word), kept.get(this.#fold(word)) ?? word);
    for (const word of this.leftOut.value) kept.delete(this.#fold(word));
    return kept;
  });
  /** Those that only the server could tell were unfit. */
  readonly refused = signal<string[]>([]);
  /** Grows each time that the form is refused because of these words. */
  readonly complaints = signal(0);
  readonly #language: () => Language;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #attempt = new AbortController();

  constructor(words: string[], language: () => Language) {
    this.#language = language;
    this.text.value = words.join("\n");
    this.preview.value = plain(words);
  }

  /** Whether the host has given any, read yet or not. */
  get given() {
    return Boolean(this.file.value ?? this.text.value.trim());
  }

  get kept() {
    return [...this.#kept.value.values()];
  }

  /** The kept words that the dictionary lacks. */
  get unknown() {
    const parts = partsOf(this.sheets.value);
    const unknown = new Set(parts.filter((part) => part.unknown).map(({ word }) => word));
    return this.kept.filter((word) => unknown.has(word));
  }

  keeps(word: string) {
    return this.#kept.value.has(this.#fold(word));
  }

  toggle(word: string) {
    const others = (words: string[]) => words.filter((it) => this.#fold(it) !== this.#fold(word));
    const wasKept = this.keeps(word);
    this.#added.value = others(this.#added.value);
    this.leftOut.value = others(this.leftOut.value);
    const list = wasKept ? this.leftOut : this.#added;
    if (this.keeps(word) === wasKept) list.value = [...list.value, word];
  }

  /** Turns a sheet or a column on or off. */
  pick(key: string, on: boolean) {
    this.#picks.value = { ...this.#picks.value, [key]: on };
  }

  type(text: string) {
    this.#stop();
    this.text.value = text;
    this.reading.value = true;
    this.#timer = setTimeout(() => void this.read(), TYPING_PAUSE_MS);
  }

  /** Null goes back to the text. */
  chooseFile(file: File | null) {
    this.file.value = file;
    this.preview.value = plain([]);
    this.#forgetTaps();
    void this.read();
  }

  async read() {
    this.#stop();
    const { signal } = (this.#attempt = new AbortController());
    if (!this.given) this.#forgetTaps();
    const encoding = this.file.value ? undefined : ("utf-8" as const);
    const query = { language: this.#language().id, encoding };
    const body = this.file.value ?? new Blob([this.text.value]);
    this.reading.value = true;
    try {
      this.preview.value = this.given
        ? await api.post("/v1/word-lists/preview", { query, body, signal })
        : plain([]);
      this.problem.value = "";
    } catch (error) {
      if (signal.aborted) return;
      const unreadable =
        error instanceof ApiError && error.reason === "invalid" && error.values.field === "body";
      this.problem.value = unreadable ? t("focus.unreadable") : messageOf(error);
      this.preview.value = plain([]);
    }
    this.reading.value = false;
  }

  /** The tiles that a word takes, if QU is one. */
  tiles = (word: string) => [...this.#fold(word).replaceAll("qu", "q")].length;
  letters = (word: string) => [...this.#fold(word)].length;

  /** About how many boards show them all. It is fitted to the table in docs/contributors/measurements.md. */
  boardsNeeded(size: number) {
    const words = this.kept.slice(0, MOST_WORDS);
    const tiles = words.reduce((sum, word) => sum + this.tiles(word), 0);
    // Words share tiles, and the more there are to pick from, the better they do.
    return Math.ceil(tiles / (size ** 2 * (words.length > 50 ? 2 : 1.6)));
  }

  misfits({ least, size }: Limits) {
    const words = this.kept.slice(0, MOST_WORDS);
    return {
      short: words.filter((word) => this.letters(word) < least),
      long: words.filter((word) => this.tiles(word) > size ** 2),
      refused: words.filter((word) => this.refused.value.includes(word)),
      extra: this.kept.slice(MOST_WORDS),
    };
  }

  /** The words to send. Throws while one would be lost without the host having seen it. */
  async settle(limits: Limits) {
    const unseen = this.reading.value || Boolean(this.problem.value);
    if (unseen) await this.read();
    const objection = this.problem.value || this.#objection(limits, unseen);
    if (objection) {
      this.complaints.value++;
      throw new Error(objection);
    }
    this.refused.value = [];
    return this.kept;
  }

  /** Marks the word that the server has refused, if the error is about one. */
  noteRefusal(error: unknown) {
    if (!(error instanceof ApiError && error.reason.startsWith("focus_"))) return;
    this.refused.value = [String(error.values.word)];
    this.complaints.value++;
  }

  #objection(limits: Limits, unseen: boolean) {
    const { short, long, extra } = this.misfits(limits);
    const { skipped } = this.preview.value;
    if (short.length + long.length + extra.length) return t("focus.fixFirst");
    if (this.given && !this.kept.length) return t("focus.none");
    const lost = skipped.some(({ reason }) => !HARMLESS.includes(reason));
    return (this.reading.value || (unseen && lost)) && t("focus.lookFirst");
  }

  #fold(word: string) {
    return fold(word, this.#language());
  }

  #forgetTaps() {
    this.leftOut.value = [];
    this.#added.value = [];
    this.#picks.value = {};
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
  }
}
