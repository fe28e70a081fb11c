/** A round being played, in either game: the board, the box and the notepad, working together. */

import { BoardView } from "../board/board-view.js";
import { trace } from "../board/tracing.js";
import { t } from "../messages/text.js";
import { capitals } from "../rules/fold.js";
import { EMPTY, Referee } from "../rules/referee.js";
import { setLanguageInHand } from "../shell/help.js";
import { Scope, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { play, playTile } from "../ui/sounds.js";
import { Notepad } from "./notepad.js";
import { WordBox } from "./word-box.js";

/** What was in the box when a pause took it away. @type {WeakMap<WordList, {draft: Draft, lost: string[]}>} */
const interrupted = new WeakMap();

/** @typedef {import("../api/word-list.js").WordList} WordList */
/** @typedef {import("../rules/referee.js").Draft} Draft */
/** @typedef {"good" | "bad" | "bonus" | "plain"} Tone */
/** The list of the player's words. @typedef {{element: HTMLElement, select: (word: string | undefined) => void}} Pad */
/**
 * @typedef {object} Controls What a round's aids may do to it.
 * @property {BoardView} board
 * @property {(word: Word) => void} pick Show a word on the board.
 * @property {(path: Path) => void} enter
 * @property {(text: string, tone: Tone) => void} say It does not replace a warning.
 */
/**
 * @typedef {object} Aids
 * @property {HTMLElement} above
 * @property {HTMLElement} below
 * @property {Pad} pad In place of the notepad.
 * @property {(word: string) => void} praise In place of saying that it was added.
 */

export class PlayView {
  #draft = EMPTY;
  /** The letters that were typed for this word and ignored. @type {string[]} */
  #lost = [];
  /** Whether Enter has been pressed on a word that lost some, and the player asked. */
  #asked = false;
  /** Whether the message outlasts the next letter. */
  #lasting = false;
  #message = h("p", "message");
  /** The paths of words that only the server can accept. @type {Map<string, Path>} */
  #awaited = new Map();
  #aids;
  #referee;
  #list;
  #board;
  #box;
  #notepad;
  #input;
  #closed = false;

  /**
   * @param {object} round
   * @param {Board} round.board
   * @param {Rules} round.rules
   * @param {Language} round.language
   * @param {WordList} round.list
   * @param {HTMLElement} [round.side] A further panel.
   * @param {(controls: Controls) => Aids} [round.aids]
   * @param {AbortSignal} signal
   */
  constructor({ board, rules, language, list, side, aids }, signal) {
    const referee = (this.#referee = new Referee(board, rules, language));
    this.#list = list;
    this.#input = new Scope(signal);
    const open = this.#input.renew();
    const commit = () => this.#commit();

    this.#board = new BoardView(board, signal);
    const draw = (/** @type {Path} */ path) => this.#begin(referee.along(path));
    const path = () => (this.#asked ? EMPTY : this.#draft).path;
    trace(this.#board, referee.grid, { path, draw, commit }, open);

    const type = (/** @type {string} */ value) => this.#type(value);
    const preview = (/** @type {string} */ value) =>
      this.#board.show(referee.type(this.#draft, value).draft.path);
    this.#box = new WordBox(language, { type, preview, commit }, open);

    const pick = (/** @type {Word} */ { path }) => {
      this.#begin(EMPTY);
      this.#board.show(path);
    };
    const remove = rules.deletable ? (/** @type {string} */ word) => this.#remove(word) : null;
    const enter = (/** @type {Path} */ path) => {
      draw(path);
      commit();
    };
    this.#aids = aids?.({ board: this.#board, pick, enter, say: this.#sayLate.bind(this) });
    this.#notepad = this.#aids?.pad ?? new Notepad({ list, language, pick, remove }, signal);
    list.accepted.on((word) => this.#settle(word, "good") && this.#welcome(word), signal);
    list.refused.on((verdict) => {
      this.#settle(verdict.word, "bad");
      this.#warn(referee.explain(verdict));
    }, signal);

    const controls = h(
      "div",
      "controls",
      this.#box.element,
      this.#board.turnButtons,
      this.#message,
    );
    const { above, below } = this.#aids ?? {};
    const stage = h("div", "stage", above, this.#board.element, controls, below);
    const panels = h("div", "side", this.#notepad.element, side);
    this.element = h("div", aids ? "play aided" : "play", stage, panels);

    setLanguageInHand(language);
    const { draft = EMPTY, lost = [] } = interrupted.get(list) ?? {};
    [this.#draft, this.#lost] = [draft, lost];
    this.#setDraft(draft);
    signal.addEventListener("abort", () => {
      interrupted.set(
        list,
        this.#asked ? { draft: EMPTY, lost: [] } : { draft: this.#draft, lost: this.#lost },
      );
    });
  }

  focus() {
    this.#box.offerFocus();
  }

  /** Time is up. */
  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#input.renew();
    this.#begin(EMPTY);
    this.#box.element.inert = true;
    this.#board.element.append(h("p", "stamp", t("play.time")));
    announce(t("play.timeUp"));
    play("end");
  }

  /** A word that owes nothing to what was typed before. @param {Draft} draft */
  #begin(draft) {
    if (this.#asked) {
      this.#say(t("play.notAdded", { word: this.#capitals(), letters: this.#lost }), "bad");
      this.#lasting = true;
    }
    [this.#lost, this.#asked] = [[], false];
    this.#setDraft(draft);
  }

  /** @param {Draft} draft */
  #setDraft(draft) {
    if (draft.text.length > this.#draft.text.length) {
      playTile(draft.text.length);
      if (!this.#lost.length && !this.#lasting) this.#message.textContent = "";
    }
    this.#draft = draft;
    this.#box.show(draft.text);
    this.#board.show(draft.path);
    this.#notepad.select(undefined);
  }

  #capitals() {
    return capitals(this.#referee.language, this.#draft.text);
  }

  /** @param {string} value */
  #type(value) {
    if (this.#asked || !value) this.#begin(EMPTY);
    const { draft, lost, warning } = this.#referee.type(this.#draft, value);
    this.#lost = [...this.#lost, ...lost];
    this.#setDraft(draft);
    if (warning) this.#warn(warning);
  }

  #commit() {
    const draft = this.#draft;
    if (!draft.text) return;
    const ruling = this.#referee.judge(draft);
    const listed = this.#list.words.some(({ word }) => word === ruling.word);
    const accepted = ruling.verdict === "accepted" && !listed;
    if (this.#lost.length && !this.#asked) return this.#ask(accepted);
    this.#asked = false;
    this.#begin(EMPTY);
    // Even a word on the list is sent, since another device may have just taken it off.
    if (ruling.verdict === "accepted") this.#list.add({ word: ruling.word, path: ruling.path });
    if (accepted && (this.#aids || this.#referee.rules.unknown_words === "reject")) {
      this.#awaited.set(ruling.word, draft.path);
      const word = capitals(this.#referee.language, ruling.word);
      return this.#say(t("play.checking", { word }), "plain");
    }
    this.#board.flash(draft.path, accepted ? "good" : "bad");
    if (listed) ruling.verdict = "duplicate";
    if (!accepted) return this.#warn(this.#referee.explain(ruling));
    this.#say(this.#referee.explain(ruling), "good");
    play("accepted");
  }

  /** Says whether the verdict was awaited. @param {string} word @param {"good" | "bad"} kind */
  #settle(word, kind) {
    this.#board.flash(this.#awaited.get(word) ?? [], kind);
    return this.#awaited.delete(word);
  }

  /** @param {string} word */
  #welcome(word) {
    if (this.#aids) this.#aids.praise(word);
    else this.#sayLate(this.#referee.explain({ word, verdict: "accepted", path: null }), "good");
    play("accepted");
  }

  /**
   * What is left of a word is not what was meant. It stays selected, so a typist who has not
   * looked up begins the next word in an empty box.
   * @param {boolean} acceptable Otherwise there is nothing to ask.
   */
  #ask(acceptable) {
    this.#asked = true;
    play("refused");
    if (!acceptable) return this.#begin(EMPTY);
    this.#say(t("play.enterAgain", { word: this.#capitals(), letters: this.#lost }), "bad");
    this.#box.show(this.#draft.text, true);
  }

  /** @param {string} word */
  #remove(word) {
    if (this.#closed) return;
    this.#list.remove(word);
    this.#begin(EMPTY);
    this.#say(t("play.removed", { word: capitals(this.#referee.language, word) }), "good");
    play("removed");
    this.focus();
  }

  /** @param {string} text */
  #warn(text) {
    this.#say(text, "bad");
    play("refused");
  }

  /** Good news of one word must not hide a warning about the next. @param {string} text @param {Tone} kind */
  #sayLate(text, kind) {
    if (this.#message.matches(".bad:not(:empty)")) announce(text);
    else this.#say(text, kind);
  }

  /** @param {string} text @param {Tone} kind */
  #say(text, kind) {
    this.#lasting = false;
    this.#message.className = `message ${kind}`;
    this.#message.textContent = text;
    if (kind !== "plain") announce(text);
  }
}
