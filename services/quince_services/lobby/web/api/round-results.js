/** The results of a channel's round, which change as votes come in. */

import { observable } from "../state/observable.js";
import { insist, sleep } from "./http.js";
import { session } from "./session.js";

/** A whole class may vote at once. Each page then reads the results no more often than this. */
const READ_GAP_MS = 400;

export class RoundResults {
  /**
   * The votes are this player's own: the results do not say who voted how.
   * @type {{results: Results | null, error: unknown, votes: Map<string, boolean>}}
   */
  state = observable({ results: null, error: null, votes: new Map() });
  #round;
  #signal;
  #readTotals;
  #stale = false;
  #reading = false;
  /** Votes go one at a time, so a change of mind cannot overtake the vote that it replaces. */
  #turn = Promise.resolve();

  /**
   * @param {string} round Its path in the API. @param {AbortSignal} signal
   * @param {() => Promise<void>} [readTotals] While it is under review, when the channel's totals
   *   are shown with it.
   */
  constructor(round, signal, readTotals) {
    this.#round = round;
    this.#signal = signal;
    this.#readTotals = readTotals;
    this.refresh();
  }

  async refresh() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && !this.#signal.aborted) {
      this.#stale = false;
      // If this fails, any results that were read before stand.
      await this.#read().catch((error) => (this.state.error = error));
      await sleep(READ_GAP_MS);
    }
    this.#reading = false;
  }

  /** @param {string} word @param {boolean} accept */
  vote(word, accept) {
    return this.#inTurn(async () => {
      const path = `${this.#round}/votes/${encodeURIComponent(word)}`;
      await insist("PUT", path, { body: { accept } });
      this.state.votes = new Map(this.state.votes).set(word, accept);
    });
  }

  /** For the host. @param {string} word @param {boolean} accept */
  rule(word, accept) {
    return this.#inTurn(async () => {
      const path = `${this.#round}/rulings/${encodeURIComponent(word)}`;
      await insist("PUT", path, { body: { accept } });
      this.refresh();
    });
  }

  async #read() {
    const signal = this.#signal;
    /** @type {Results} */
    const results = await insist("GET", `${this.#round}/results`, { signal, token: null });
    await this.#readTotals?.();
    this.state.results = results;
    const played = results.players.some(({ id }) => id === session.player?.id);
    if (!this.#readTotals || !played || !results.questionable.length) return;
    // The player may have voted on another device.
    await this.#inTurn(async () => {
      const { votes } = await insist("GET", `${this.#round}/votes`, { signal });
      this.state.votes = new Map(Object.entries(votes));
    });
  }

  /** @param {() => Promise<void>} task */
  #inTurn(task) {
    const done = this.#turn.then(task);
    this.#turn = done.catch(() => {});
    return done;
  }
}
