/** The results of a channel's round, which change as votes come in. */

import { observable } from "../state/observable.js";
import { insist, sleep } from "./http.js";
import { recall, remember } from "./storage.js";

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
  #stale = false;
  #reading = false;
  /** Votes go one at a time, so a change of mind cannot overtake the vote that it replaces. */
  #turn = Promise.resolve();

  /** @param {string} round Its path in the API. @param {AbortSignal} signal */
  constructor(round, signal) {
    this.#round = round;
    this.#signal = signal;
    const last = recall("votes", { round, votes: [] });
    if (last.round === round) this.state.votes = new Map(last.votes);
    this.refresh();
  }

  async refresh() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && !this.#signal.aborted) {
      this.#stale = false;
      // If this fails, any results that were read before stand.
      await insist("GET", `${this.#round}/results`, { signal: this.#signal, token: null }).then(
        (results) => (this.state.results = results),
        (error) => (this.state.error = error),
      );
      await sleep(READ_GAP_MS);
    }
    this.#reading = false;
  }

  /** @param {string} word @param {boolean} accept */
  vote(word, accept) {
    const sent = this.#turn.then(async () => {
      const path = `${this.#round}/votes/${encodeURIComponent(word)}`;
      await insist("PUT", path, { body: { accept } });
      this.state.votes = new Map(this.state.votes).set(word, accept);
      remember("votes", { round: this.#round, votes: [...this.state.votes] });
    });
    this.#turn = sent.catch(() => {});
    return sent;
  }
}
