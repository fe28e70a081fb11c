/** The results of a channel's round, which change as votes come in. */

import { Emitter } from "./emitter.js";
import { insist, sleep } from "./http.js";
import { recall, remember } from "./storage.js";

/** A whole class may vote at once. Each page then reads the results no more often than this. */
const READ_GAP_MS = 400;

export class RoundResults {
  /** @type {Emitter<Results>} */
  changed = new Emitter();
  #round;
  #signal;
  #stale = false;
  #reading = false;
  /** Votes go one at a time, so a change of mind cannot overtake the vote that it replaces. */
  #turn = Promise.resolve();
  /** The results do not say who voted how. @type {Map<string, boolean>} */
  #votes;

  /** @param {string} round Its path in the API. @param {AbortSignal} signal */
  constructor(round, signal) {
    this.#round = round;
    this.#signal = signal;
    const last = recall("votes", { round, votes: [] });
    this.#votes = new Map(last.round === round ? last.votes : []);
    /** The results as they first are. Every change comes after them. */
    this.first = this.#read();
  }

  /** @returns {Promise<Results>} */
  #read() {
    return insist("GET", `${this.#round}/results`, { signal: this.#signal, token: null });
  }

  async refresh() {
    this.#stale = true;
    if (this.#reading) return;
    this.#reading = true;
    while (this.#stale && !this.#signal.aborted) {
      this.#stale = false;
      // If this fails, the results on the page stand.
      const results = await this.first.then(() => this.#read()).catch(() => null);
      if (results) this.changed.emit(results);
      await sleep(READ_GAP_MS);
    }
    this.#reading = false;
  }

  /** @param {string} word */
  voteOn(word) {
    return this.#votes.get(word);
  }

  /** @param {string} word @param {boolean} accept */
  vote(word, accept) {
    const sent = this.#turn.then(async () => {
      const path = `${this.#round}/votes/${encodeURIComponent(word)}`;
      await insist("PUT", path, { body: { accept } });
      this.#votes.set(word, accept);
      remember("votes", { round: this.#round, votes: [...this.#votes] });
    });
    this.#turn = sent.catch(() => {});
    return sent;
  }
}
