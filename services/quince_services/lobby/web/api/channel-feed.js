/** Keeps a picture of a channel up to date: read it, then follow its events from that cursor. */

import { Emitter } from "./emitter.js";
import { ApiError, insist } from "./http.js";

const RECONNECT_MS = 500;
/** A stream can die without a sign. One is replaced if a deadline passes this long in silence. */
const OVERDUE_MS = 4000;

/** @typedef {Channel & {deadline: number | null}} LiveChannel The deadline is on this page's clock. */

/** @param {{remaining_ms: number | null}} countdown */
export function deadlineOf({ remaining_ms }) {
  return remaining_ms === null ? null : performance.now() + remaining_ms;
}

/** @type {(channel: LiveChannel, data: any) => Partial<LiveChannel>} */
const review = (_, data) => ({ phase: "review", deadline: deadlineOf(data) });

/** What each event changes. @type {Record<string, typeof review>} */
const CHANGES = {
  player_joined: ({ players }, { player, ...seat }) => ({
    players: [...players, { ...player, ...seat }],
  }),
  player_left: ({ players }, { player }) => ({
    players: players.filter(({ id }) => id !== player.id),
  }),
  countdown_started: (_, data) => ({ phase: "waiting", deadline: deadlineOf(data) }),
  round_started: ({ players }, data) => ({
    phase: "playing",
    round: data,
    match: data.match,
    deadline: deadlineOf(data),
    players: players.map((seat) => ({ ...seat, playing: true, word_count: 0 })),
  }),
  progress: ({ players }, { word_counts }) => ({
    players: players.map((seat) => ({ ...seat, word_count: word_counts[seat.id] ?? 0 })),
  }),
  round_ended: () => ({ phase: "scoring", deadline: null }),
  results_ready: review,
  results_changed: () => ({}),
  channel_changed: () => ({}),
  round_voided: review,
  channel_idle: () => ({ phase: "idle", deadline: null, round: null }),
  match_ended: () => ({ phase: "finished", deadline: null, round: null }),
};
const READ_AGAIN = ["snapshot", "channel_closed"];

export class ChannelFeed {
  /**
   * The cause is the type of an event, whose data comes too, or "read" or "totals".
   * @type {Emitter<{channel: LiveChannel, cause: string, data?: any}>}
   */
  changed = new Emitter();
  /** @type {Emitter<{round: number, words: Word[], askedAt: number}>} */
  wordsRead = new Emitter();
  /** @type {Emitter<unknown>} */
  failed = new Emitter();

  /** Rejects when the feed first fails. @type {Promise<never>} */
  failure = new Promise((_, reject) => this.failed.on(reject));
  /** As last published. @type {LiveChannel | null} */
  channel = null;

  #path;
  #signal;
  #attempt = new AbortController();
  #watchdog = 0;

  /** @param {string} path @param {AbortSignal} signal */
  constructor(path, signal) {
    this.#path = path;
    this.#signal = signal;
    signal.addEventListener("abort", () => this.#stop());
    const wake = () => document.hidden || this.read();
    document.addEventListener("visibilitychange", wake, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
  }

  /** The first picture, or why there is none. @returns {Promise<LiveChannel>} */
  start() {
    const first = new Promise((resolve) => this.changed.on(({ channel }) => resolve(channel)));
    this.read();
    return Promise.race([first, this.failure]);
  }

  /** Start over from the channel as it is now. This also keeps the player's seat. */
  async read() {
    this.#stop();
    if (this.#signal.aborted) return;
    const { signal } = (this.#attempt = new AbortController());
    const askedAt = performance.now();
    try {
      /** @type {Channel} */
      const channel = await insist("GET", this.#path, { signal });
      const { round, me } = channel;
      if (round && me) this.wordsRead.emit({ round: round.number, words: me.words, askedAt });
      this.#follow({ ...channel, deadline: deadlineOf(channel) }, signal);
    } catch (error) {
      if (error instanceof ApiError) this.failed.emit(error);
      else if (!signal.aborted) throw error;
    }
  }

  /** Scoring and votes move the totals, and their events do not say how. */
  async readTotals() {
    /** @type {Channel} */
    const { players: seats } = await insist("GET", this.#path, {
      signal: this.#signal,
      token: null,
    });
    if (!this.channel) return;
    const totals = new Map(seats.map(({ id, total_points }) => [id, total_points]));
    const players = this.channel.players.map((seat) => ({
      ...seat,
      total_points: totals.get(seat.id) ?? seat.total_points,
    }));
    this.channel = { ...this.channel, players };
    this.changed.emit({ channel: this.channel, cause: "totals" });
  }

  /** @param {LiveChannel} channel @param {AbortSignal} signal */
  #follow(channel, signal) {
    const stream = new EventSource(`${this.#path}/events?after=${channel.cursor}`);
    signal.addEventListener("abort", () => stream.close());
    stream.onerror = () => {
      stream.close();
      this.#readIn(RECONNECT_MS * (1 + Math.random()));
    };
    for (const type of READ_AGAIN) stream.addEventListener(type, () => this.read());
    for (const [type, change] of Object.entries(CHANGES)) {
      stream.addEventListener(type, (event) => {
        const data = JSON.parse(event.data);
        const before = this.channel ?? channel;
        this.#publish(
          { ...before, ...change(before, data), cursor: event.lastEventId },
          type,
          data,
        );
        if (type === "channel_changed") this.read();
        // A page that nobody looks at lets its seat lapse.
        if (type === "round_started" && !document.hidden) this.read();
      });
    }
    this.#publish(channel, "read");
  }

  /** @param {LiveChannel} channel @param {string} cause @param {unknown} [data] */
  #publish(channel, cause, data) {
    clearTimeout(this.#watchdog);
    if (channel.deadline !== null || channel.phase === "scoring") {
      this.#readIn(Math.max((channel.deadline ?? 0) - performance.now(), 0) + OVERDUE_MS);
    }
    this.channel = channel;
    this.changed.emit({ channel, cause, data });
  }

  /** @param {number} ms */
  #readIn(ms) {
    clearTimeout(this.#watchdog);
    this.#watchdog = setTimeout(() => this.read(), ms);
  }

  #stop() {
    clearTimeout(this.#watchdog);
    this.#attempt.abort();
  }
}
