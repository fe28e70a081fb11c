/** One player's words in one round. A change shows at once, and is sent until it is answered. */

import { observable } from "../state/observable.js";
import { Emitter } from "./emitter.js";
import { hasCode, insist } from "./http.js";
import { session } from "./session.js";
import { namesUnder, recall, remember } from "./storage.js";

const UNSENT = "unsent:";
const BATCH = 100;

/** @typedef {Word & {remove?: boolean}} Change */
/** @typedef {Word & {pending?: boolean}} Listed */

export class WordList {
  /** Words that the round closed on. @type {Emitter<string[]>} */
  static lost = new Emitter();
  /** Words that it closed on before they could be taken back. @type {Emitter<string[]>} */
  static kept = new Emitter();
  /** @type {Map<string, WordList>} */
  static #open = new Map();

  /** @param {string} round The API's path for a channel's round, or for a game. */
  static of(round) {
    const name = `${session.me.id}:${round}`;
    const list = this.#open.get(name) ?? new WordList(name, round);
    for (const [each, other] of this.#open) if (!other.unsent) this.#open.delete(each);
    this.#open.set(name, list);
    return list;
  }

  /** Send what an earlier page could not. */
  static sendLeftovers() {
    if (!session.player) return;
    for (const round of namesUnder(`${UNSENT}${session.player.id}:`)) this.of(round).send();
  }

  static sendAll() {
    return Promise.all([...this.#open.values()].map((list) => list.send()));
  }

  static anyUnsent() {
    return namesUnder(`${UNSENT}${session.me.id}:`).length > 0;
  }

  static {
    session.wiped.on(() => {
      for (const list of this.#open.values()) list.#setQueue([]);
      this.#open.clear();
    });
  }

  /** @type {Emitter<string>} */
  accepted = new Emitter();
  /** @type {Emitter<Verdict>} */
  refused = new Emitter();
  /** The game turns out to be paused or over. @type {Emitter<void>} */
  stopped = new Emitter();

  #name;
  #round;
  #player = session.me;
  /**
   * What the server last listed, what it has acknowledged since, and what it has yet to be sent.
   * @type {{listed: Word[], acknowledged: (Change & {at: number})[], queue: Change[]}}
   */
  #state = observable({ listed: [], acknowledged: [], queue: [] });
  /** @type {Promise<void> | null} */
  #sending = null;

  /** @param {string} name @param {string} round */
  constructor(name, round) {
    this.#name = UNSENT + name;
    this.#round = round;
    this.#state.queue = recall(this.#name, []);
  }

  get unsent() {
    return this.#state.queue.length;
  }

  /** In the order of entry. @returns {Listed[]} */
  get words() {
    const pending = this.#state.queue.map((change) => ({ ...change, pending: true }));
    return wordsAfter([...this.#state.listed, ...this.#state.acknowledged, ...pending]);
  }

  /**
   * Take the server's list, which may hold words from another device.
   * @param {Word[]} words
   * @param {number} askedAt When it was asked for. What was acknowledged later may not be in it.
   */
  adopt(words, askedAt) {
    this.#state.listed = words;
    this.#state.acknowledged = this.#state.acknowledged.filter((change) => change.at >= askedAt);
  }

  /** @param {Word} word */
  add(word) {
    this.#setQueue([...this.#state.queue, word]);
    this.send();
  }

  /** @param {string} word */
  remove(word) {
    this.#setQueue([...this.#state.queue, { word, path: null, remove: true }]);
    this.send();
  }

  /** Resolves once nothing more can be sent. */
  send() {
    return (this.#sending ??= this.#drain().finally(() => (this.#sending = null)));
  }

  async #drain() {
    while (this.#state.queue.length) {
      const removal = this.#state.queue.findIndex((change) => change.remove);
      let batch = this.#state.queue.slice(0, Math.min(removal < 0 ? BATCH : removal || 1, BATCH));
      try {
        await this.#deliver(batch);
      } catch (error) {
        if (hasCode(error, "game_paused", "game_over")) this.stopped.emit();
        if (hasCode(error, "game_paused")) return;
        if (hasCode(error, "round_closed", "game_over")) batch = this.#state.queue;
        await this.#giveUpOn(batch, error);
      }
      this.#setQueue(this.#state.queue.slice(batch.length));
    }
  }

  /** @param {Change[]} batch Words to add, or one to remove. */
  async #deliver(batch) {
    const { token } = this.#player;
    const path = `${this.#round}/words`;
    if (batch[0].remove) {
      await insist("DELETE", `${path}/${encodeURIComponent(batch[0].word)}`, { token });
      this.#acknowledge(batch[0]);
      return;
    }
    const body = { words: batch.map((change) => change.word) };
    /** @type {{verdicts: Verdict[]}} */
    const { verdicts } = await insist("POST", path, { body, token });
    verdicts.forEach((verdict, place) => {
      // A duplicate is our own word, sent again after a lost reply.
      if (!["accepted", "duplicate"].includes(verdict.verdict)) return this.refused.emit(verdict);
      this.#acknowledge(batch[place]);
      this.accepted.emit(batch[place].word);
    });
  }

  /** @param {Change} change */
  #acknowledge(change) {
    this.#state.acknowledged = [...this.#state.acknowledged, { ...change, at: performance.now() }];
  }

  /** @param {Change[]} batch @param {unknown} error */
  async #giveUpOn(batch, error) {
    // Only the last change to a word says what the player wanted.
    const last = new Map(this.#state.queue.map((change) => [change.word, change]));
    const wanted = batch.filter((change) => last.get(change.word) === change);
    if (hasCode(error, "too_complex")) {
      for (const { word } of wanted)
        this.refused.emit({ word, verdict: "too_complex", path: null });
      return;
    }
    /** @type {Word[]} */
    let held = wordsAfter([...this.#state.listed, ...this.#state.acknowledged]);
    if (hasCode(error, "round_closed", "game_over")) {
      // Perhaps only the reply was lost. The results know.
      /** @type {Results | null} */
      const results = await insist("GET", `${this.#round}/results`).catch(() => null);
      held = results?.players.find(({ id }) => id === this.#player.id)?.words ?? held;
    }
    const isHeld = (/** @type {Change} */ { word }) => held.some((each) => each.word === word);
    const lost = wanted.filter((change) => !change.remove && !isHeld(change));
    const kept = wanted.filter((change) => change.remove && isHeld(change));
    if (lost.length) WordList.lost.emit(lost.map(({ word }) => word));
    if (kept.length) WordList.kept.emit(kept.map(({ word }) => word));
  }

  /** @param {Change[]} queue */
  #setQueue(queue) {
    this.#state.queue = queue;
    remember(this.#name, queue.length ? queue : null);
  }
}

/** @param {Change[]} changes @returns {Listed[]} */
function wordsAfter(changes) {
  const words = new Map();
  for (const change of changes) {
    if (change.remove) words.delete(change.word);
    else words.set(change.word, change);
  }
  return [...words.values()];
}
