/** A round being played, in either game: the board, the box and the notepad, working together. */

import { BoardView } from "../board/board-view.js";
import { trace } from "../board/tracing.js";
import { t } from "../messages/text.js";
import { capitals } from "../rules/fold.js";
import { EMPTY, Referee } from "../rules/referee.js";
import { Scope, h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { play, playTile } from "../ui/sounds.js";
import { Notepad } from "./notepad.js";
import { WordBox } from "./word-box.js";

export class PlayView {
  #draft = EMPTY;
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
   * @param {import("../api/word-list.js").WordList} round.list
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
    const draw = (/** @type {Path} */ path) => this.#setDraft(referee.along(path));
    trace(this.#board, referee.grid, { path: () => this.#draft.path, draw, commit }, open);

    const type = (/** @type {string} */ value) => this.#type(value);
    const preview = (/** @type {string} */ value) =>
      this.#board.show(referee.type(this.#draft, value).draft.path);
    this.#box = new WordBox(language, { type, preview, commit }, open);

    const pick = (/** @type {Word} */ { path }) => {
      this.#setDraft(EMPTY);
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
  }

  focus() {
    this.#box.offerFocus();
  }

  /** Time is up. */
  close() {
    if (this.#closed) return;
    this.#closed = true;
    this.#input.renew();
    this.#setDraft(EMPTY);
    this.#box.element.inert = true;
    this.#board.element.append(h("p", "stamp", t("play.time")));
    announce(t("play.timeUp"));
    play("end");
  }

  /** @param {import("../rules/referee.js").Draft} draft */
  #setDraft(draft) {
    if (draft.text.length > this.#draft.text.length) {
      playTile(draft.text.length);
      this.#message.textContent = "";
    }
    this.#draft = draft;
    this.#box.show(draft.text);
    this.#board.show(draft.path);
    this.#notepad.select(undefined);
  }

  /** @param {string} value */
  #type(value) {
    const { draft, warning } = this.#referee.type(this.#draft, value);
    this.#setDraft(draft);
    if (warning) this.#warn(warning);
  }

  #commit() {
    const draft = this.#draft;
    if (!draft.text) return;
    const ruling = this.#referee.judge(draft);
    if (this.#list.words.some(({ word }) => word === ruling.word)) ruling.verdict = "duplicate";
    const accepted = ruling.verdict === "accepted";
    this.#setDraft(EMPTY);
    this.#board.flash(draft.path, accepted ? "good" : "bad");
    if (!accepted) return this.#warn(this.#referee.explain(ruling));
    this.#list.add({ word: ruling.word, path: ruling.path });
    this.#say(this.#referee.explain(ruling), "good");
    play("accepted");
  }

  /** @param {string} word */
  #remove(word) {
    if (this.#closed) return;
    this.#list.remove(word);
    this.#setDraft(EMPTY);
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
    this.#message.className = `message ${kind}`;
    this.#message.textContent = text;
    announce(text);
  }
}
