/** A host's own words: reading them from text or a file, and finding those that cannot fit. */

import { ApiError, request } from "../api/http.js";
import { t } from "../messages/text.js";
import { fold } from "../rules/fold.js";
import { observable } from "../state/observable.js";
import { messageOf } from "../ui/format.js";

export const MOST_WORDS = 200;
const TYPING_PAUSE_MS = 500;
/** Skipping these loses no word. */
export const HARMLESS = ["heading", "repeated"];

/** @typedef {Pick<Schema<"WordListPreview">, "words" | "skipped" | "warning_reasons" | "columns">} Preview */
/** @typedef {{least: number, size: number}} Room The shortest word, and the board's size. */

/** @param {string[]} words @returns {Preview} */
const plain = (words) => ({ words, skipped: [], warning_reasons: [], columns: [] });

export class FocusWords {
  #language;
  #timer = 0;
  #attempt = new AbortController();

  /** @param {string[]} words Those that the channel has. @param {() => Language} language */
  constructor(words, language) {
    this.#language = language;
    this.state = observable({
      text: words.join("\n"),
      file: /** @type {File | null} */ (null),
      column: "",
      preview: plain(words),
      reading: false,
      problem: "",
      leftOut: /** @type {string[]} */ ([]),
      /** Those that only the server could tell were unfit. */
      refused: /** @type {string[]} */ ([]),
    });
  }

  /** Whether the host has given any, read yet or not. */
  get given() {
    return Boolean(this.state.file ?? this.state.text.trim());
  }

  get kept() {
    const leftOut = new Set(this.state.leftOut);
    return this.state.preview.words.filter((word) => !leftOut.has(word));
  }

  /** @param {string} text */
  type(text) {
    this.#stop();
    Object.assign(this.state, { text, reading: true });
    this.#timer = setTimeout(() => this.read(), TYPING_PAUSE_MS);
  }

  /** @param {File | null} file Null goes back to the text. */
  useFile(file) {
    Object.assign(this.state, { file, column: "", leftOut: [] });
    this.read();
  }

  /** @param {string} column */
  useColumn(column) {
    this.state.column = column;
    this.read();
  }

  /** @param {string[]} words */
  leaveOut(words) {
    this.state.leftOut = [...this.state.leftOut, ...words];
  }

  async read() {
    this.#stop();
    const { signal } = (this.#attempt = new AbortController());
    const { state } = this;
    if (!this.given) state.column = "";
    const query = new URLSearchParams({ language: this.#language().id });
    if (state.column) query.set("column", state.column);
    const body = state.file ?? new Blob([state.text]);
    state.reading = true;
    try {
      const preview = this.given
        ? await request("POST", `/v1/word-lists/preview?${query}`, { body, signal })
        : plain([]);
      Object.assign(state, { preview, problem: "", reading: false });
    } catch (error) {
      if (signal.aborted) return;
      const unreadable = error instanceof ApiError && error.values.field === "body";
      const problem = unreadable ? t("focus.unreadable") : messageOf(error);
      Object.assign(state, { preview: plain([]), column: "", problem, reading: false });
    }
  }

  /** The tiles that a word takes, if QU is one. @param {string} word */
  tiles(word) {
    return [...fold(this.#language(), word).replaceAll("qu", "q")].length;
  }

  /** @param {string} word */
  letters(word) {
    return [...fold(this.#language(), word)].length;
  }

  /** @param {Room} room */
  misfits({ least, size }) {
    const { kept } = this;
    const words = kept.slice(0, MOST_WORDS);
    return {
      short: words.filter((word) => this.letters(word) < least),
      long: words.filter((word) => this.tiles(word) > size ** 2),
      refused: words.filter((word) => this.state.refused.includes(word)),
      extra: kept.slice(MOST_WORDS),
    };
  }

  /** The words to send. Throws while one would be lost without the host having seen it. @param {Room} room */
  async settle(room) {
    const { state } = this;
    const unseen = state.reading || Boolean(state.problem);
    if (unseen) await this.read();
    if (state.problem) throw new Error(state.problem);
    const { short, long, extra } = this.misfits(room);
    if (short.length + long.length + extra.length) throw new Error(t("focus.fixFirst"));
    if (this.given && !state.preview.words.length) throw new Error(t("focus.none"));
    const lost = state.preview.skipped.some(({ reason }) => !HARMLESS.includes(reason));
    if (state.reading || (unseen && lost)) throw new Error(t("focus.lookFirst"));
    state.refused = [];
    return this.kept;
  }

  /** Whether it was about one of these words. @param {unknown} error */
  noteRefusal(error) {
    const about = error instanceof ApiError && error.reason.startsWith("focus_");
    if (about) this.state.refused = [String(error.values.word)];
    return about;
  }

  #stop() {
    clearTimeout(this.#timer);
    this.#attempt.abort();
  }
}
