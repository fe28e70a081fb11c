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

export class PlayView {
  #draft = EMPTY;
  /** The letters that were typed for this word and ignored. @type {string[]} */
  #lost = [];
  /** Whether Enter has been pressed on a word that lost some, and the player asked. */
  #asked = false;
  /** Whether the message outlasts the next letter. */
  #lasting = false;
  #message = h("p", "message");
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
   * @param {AbortSignal} signal
   */
  constructor({ board, rules, language, list, side }, signal) {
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
    this.#notepad = new Notepad({ list, language, pick, remove }, signal);
    list.refused.on((verdict) => this.#warn(referee.explain(verdict)), signal);

    const controls = h(
      "div",
      "controls",
      this.#box.element,
      this.#board.turnButtons,
      this.#message,
    );
    const stage = h("div", "stage", this.#board.element, controls);
    this.element = h("div", "play", stage, h("div", "side", this.#notepad.element, side));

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
    this.#board.flash(draft.path, accepted ? "good" : "bad");
    // Even a word on the list is sent, since another device may have just taken it off.
    if (ruling.verdict === "accepted") this.#list.add({ word: ruling.word, path: ruling.path });
    if (listed) ruling.verdict = "duplicate";
    if (!accepted) return this.#warn(this.#referee.explain(ruling));
    this.#say(this.#referee.explain(ruling), "good");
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

  /** @param {string} text @param {"good" | "bad"} kind */
  #say(text, kind) {
    this.#lasting = false;
    this.#message.className = `message ${kind}`;
    this.#message.textContent = text;
    announce(text);
  }
}
