/** A solo game as the server has it, and what a player can do to it. */

import { Emitter } from "./emitter.js";
import { hasCode, insist, maker } from "./http.js";
import { WordList } from "./word-list.js";

export class SoloGame {
  /** @type {Emitter<Game>} */
  changed = new Emitter();
  /** @type {Emitter<unknown>} */
  failed = new Emitter();
  /** Requests go one at a time, so a quick pause and resume cannot overtake each other. */
  #turn = Promise.resolve();
  /** The last pause or resume. One that is still trying to get through gives way to the next. */
  #wish = new AbortController();
  #signal;
  #makeHint;

  /** @param {string} id @param {AbortSignal} signal */
  constructor(id, signal) {
    this.path = `/v1/games/${id}`;
    this.list = WordList.of(this.path);
    this.#signal = signal;
    this.#makeHint = maker(`${this.path}/hint`);
    this.list.stopped.on(() => this.read(), signal);
  }

  /** The first reading, or why there is none. @returns {Promise<Game>} */
  start() {
    return new Promise((resolve, reject) => {
      this.changed.on(resolve, this.#signal);
      this.failed.on(reject, this.#signal);
      this.read();
    });
  }

  read() {
    return this.#ask("GET", "");
  }

  /** It is often the last thing that a page does, so it outlives the page. */
  pause() {
    return this.#ask("POST", "/pause", { signal: this.#newWish(), keepalive: true });
  }

  resume() {
    const signal = this.#newWish();
    const wish = this.#wish;
    if (this.#signal.aborted) wish.abort();
    this.#signal.addEventListener("abort", () => wish.abort(), { signal });
    return this.#ask("POST", "/resume", { signal });
  }

  /** One attempt. If only its reply was lost, the next is not counted again. @returns {Promise<Hint>} */
  async hint() {
    const hint = await this.#makeHint({});
    await this.read();
    return hint;
  }

  async giveUp() {
    if (this.list.unsent) await this.resume();
    await this.list.send();
    await this.#ask("POST", "/give-up");
  }

  /** @returns {Promise<GameResults>} */
  results() {
    return insist("GET", `${this.path}/results?wait=5`, { signal: this.#signal });
  }

  #newWish() {
    this.#wish.abort();
    return (this.#wish = new AbortController()).signal;
  }

  /** @param {string} method @param {string} action @param {{signal: AbortSignal, keepalive?: boolean}} options */
  #ask(method, action, options = { signal: this.#signal }) {
    return (this.#turn = this.#turn.then(async () => {
      const askedAt = performance.now();
      try {
        /** @type {Game} */
        const game = await insist(method, this.path + action, options);
        this.list.adopt(game.words, askedAt);
        this.changed.emit(game);
        // Words that met a pause have waited for this.
        if (game.state !== "paused") this.list.send();
      } catch (error) {
        if (options.signal.aborted) return;
        if (hasCode(error, "game_over")) this.read();
        else this.failed.emit(error);
      }
    }));
  }
}
