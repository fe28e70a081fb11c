/** Keeps a picture of a channel up to date: read it, then follow its events from that cursor. */

import { translateNames } from "../messages/names.js";
import { watch } from "../state/observable.js";
import { CHANGES } from "./channel-changes.js";
import { Emitter } from "./emitter.js";
import { ApiError, insist, sleep } from "./http.js";
import { streamTurn } from "./stream-turn.js";

const RECONNECT_MS = 500;
/** A stream can die without a sign. One is checked if a deadline passes this long in silence. */
const OVERDUE_MS = 4000;
/** How often a page with no stream asks for news. */
const POLL_MS = { inView: 1000, hidden: 3000 };
/** A page that nobody has looked at for this long falls silent, and so lets its seat lapse. */
const ABANDONED_MS = 300_000;

/** These do not say all that has changed. A read also keeps the player's seat. */
const READ_AFTER = ["round_started", "channel_changed", "channel_closed"];
/** These say why, which a read does not. So they are passed on even if a read overtook them. */
const EXPLAINING = ["player_left", "channel_changed"];

/** @typedef {Channel & {deadline: number | null}} LiveChannel The deadline is on this page's clock. */
/** @typedef {{id: string, type: string, data: any}} ChannelEvent */

/** @param {{remaining_ms: number | null}} countdown */
export function deadlineOf({ remaining_ms }) {
  return remaining_ms === null ? null : performance.now() + remaining_ms;
}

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
  #turn;
  /** @type {AbortController | null} */
  #reading = null;
  /** @type {AbortController | null} */
  #listening = null;
  /** The id of the last event that came. */
  #cursor = "";
  /** Events wait here while the channel is being read. @type {(ChannelEvent & {deadline: number | null})[]} */
  #held = [];
  #watchdog = 0;
  #lastInView = performance.now();

  /** @param {string} path @param {AbortSignal} signal */
  constructor(path, signal) {
    this.#path = path;
    this.#signal = signal;
    this.#turn = streamTurn(signal);
    watch(
      () => this.#turn.mine,
      () => this.#listening && this.#listen(),
      signal,
    );
    signal.addEventListener("abort", () => this.#stop());
    const wake = () => document.hidden || this.#restart();
    const shownOrHidden = () => {
      this.#lastInView = performance.now();
      wake();
    };
    document.addEventListener("visibilitychange", shownOrHidden, { signal });
    addEventListener("online", wake, { signal });
    addEventListener("offline", wake, { signal });
  }

  /** The first picture, or why there is none. @returns {Promise<LiveChannel>} */
  start() {
    const first = new Promise((resolve) => this.changed.on(({ channel }) => resolve(channel)));
    this.read();
    return Promise.race([first, this.failure]);
  }

  /** Take the channel as it is now. The stream stays open: a whole class reads at the same moment. */
  async read() {
    this.#reading?.abort();
    if (this.#signal.aborted) return;
    const { signal } = (this.#reading = new AbortController());
    const askedAt = performance.now();
    try {
      /** @type {Channel} */
      const channel = await insist("GET", this.#path, { signal });
      this.#reading = null;
      this.#cursor ||= channel.cursor;
      if (!this.#listening) this.#listen();
      const { round, me } = channel;
      if (round && me) this.wordsRead.emit({ round: round.number, words: me.words, askedAt });
      this.#publish({ ...channel, deadline: deadlineOf(channel) }, "read");
      this.#applyHeld();
    } catch (error) {
      this.#fail(error, signal);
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

  #listen() {
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    if (this.#turn.mine) this.#stream(signal);
    else this.#poll(signal).catch((error) => this.#fail(error, signal));
  }

  /** @param {AbortSignal} signal */
  #stream(signal) {
    const stream = new EventSource(`${this.#path}/events?after=${this.#cursor}`);
    signal.addEventListener("abort", () => stream.close());
    stream.onerror = async () => {
      stream.close();
      await sleep(RECONNECT_MS * (1 + Math.random()));
      if (!signal.aborted) this.#restart();
    };
    for (const type of new Set(["snapshot", ...READ_AFTER, ...Object.keys(CHANGES)])) {
      stream.addEventListener(type, ({ lastEventId: id, data }) =>
        this.#hear([{ id, type, data: translateNames(JSON.parse(data)) }]),
      );
    }
  }

  /** Each request ends at once, and so leaves the connection free. @param {AbortSignal} signal */
  async #poll(signal) {
    while (!signal.aborted) {
      // Not at once: a page is hidden as it closes, and a request would keep its seat.
      await sleep(document.hidden ? POLL_MS.hidden : POLL_MS.inView);
      signal.throwIfAborted();
      if (document.hidden && performance.now() - this.#lastInView > ABANDONED_MS) this.#stop();
      const news = `${this.#path}/events?wait=0&after=${this.#cursor}`;
      this.#hear((await insist("GET", news, { signal })).events);
    }
  }

  /** @param {ChannelEvent[]} events */
  #hear(events) {
    this.#cursor = events.at(-1)?.id ?? this.#cursor;
    this.#held.push(...events.map((event) => ({ ...event, deadline: deadlineOf(event.data) })));
    if (!this.#reading) this.#applyHeld();
  }

  #applyHeld() {
    let incomplete = false;
    for (const { id, type, data, deadline } of this.#held.splice(0)) {
      const before = /** @type {LiveChannel} */ (this.channel);
      const isNew = Number(id) > Number(before.cursor);
      incomplete ||= type === "snapshot" || (isNew && READ_AFTER.includes(type));
      if (isNew && type in CHANGES) {
        this.#publish(
          { ...before, ...CHANGES[type](before, data, deadline), cursor: id },
          type,
          data,
        );
      } else if (EXPLAINING.includes(type)) this.#publish(before, type, data);
    }
    if (incomplete) this.read();
  }

  /** @param {LiveChannel} channel @param {string} cause @param {unknown} [data] */
  #publish(channel, cause, data) {
    clearTimeout(this.#watchdog);
    if (channel.deadline !== null || channel.phase === "scoring") {
      const left = Math.max((channel.deadline ?? 0) - performance.now(), 0);
      this.#watchdog = setTimeout(() => this.#checkStream(), left + OVERDUE_MS);
    }
    this.channel = channel;
    this.changed.emit({ channel, cause, data });
  }

  /** The server may only be slow, and then a class that opened new streams would slow it more. */
  async #checkStream() {
    await this.read();
    if (this.#listening && Number(this.channel?.cursor) > Number(this.#cursor)) this.#listen();
  }

  /** @param {unknown} error @param {AbortSignal} signal Of the request. */
  #fail(error, signal) {
    if (signal.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    this.#stop();
    this.failed.emit(error);
  }

  #restart() {
    this.#stop();
    this.read();
  }

  #stop() {
    clearTimeout(this.#watchdog);
    this.#reading?.abort();
    this.#listening?.abort();
    this.#reading = this.#listening = null;
  }
}
