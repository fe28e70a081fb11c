import { changesOf, deadlineOf, type ChannelEvent, type LiveChannel } from "./channel-events.ts";
import type { Client } from "./client.ts";
import { Emitter } from "./emitter.ts";
import { ApiError } from "./errors.ts";
import { sleep } from "./retry.ts";
import type { Schema } from "./types.ts";

const RECONNECT_MS = 500;
/** A stream can die without a sign. One is checked if a deadline passes this long in silence. */
const OVERDUE_MS = 4000;
/** A timer that is set for longer goes off at once, and a match may be months away. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** These do not say all that has changed. A read also keeps the player's seat. */
const READ_AFTER = ["round_started", "match_ended", "channel_changed", "channel_closed"];
/** These say why, which a read does not. So they are passed on even if a read overtook them. */
const EXPLAINING = ["player_left", "channel_changed"];

/** The channel as it is, and the event or the read that made it so. */
export type FeedChange = { channel: LiveChannel } & (
  ChannelEvent | { type: "read" | "totals"; data?: undefined }
);

/** Keeps a picture of a channel up to date: reads it, then follows its events from that cursor. */
export class ChannelFeed {
  readonly changed = new Emitter<FeedChange>();
  /** The player's own words, as a read found them. They are for `WordList.adopt`. */
  readonly wordsRead = new Emitter<{ round: number; words: Schema<"Word">[]; askedAt: number }>();
  /** The server has refused for good, as when the channel is closed. The feed has stopped. */
  readonly failed = new Emitter<ApiError>();
  /** As last published. */
  channel: LiveChannel | null = null;

  readonly #client: Client;
  readonly #path: { channel_id: string };
  readonly #signal: AbortSignal;
  #pollMs: number | null = null;
  #reading: AbortController | null = null;
  #listening: AbortController | null = null;
  /** The id of the last event that came. */
  #cursor = "";
  /** Events wait here while the channel is being read. */
  #held: { event: ChannelEvent; deadline: number | null }[] = [];
  #watchdog: ReturnType<typeof setTimeout> | undefined;

  /** It follows the channel from `start()` until the signal aborts. */
  constructor(client: Client, channelId: string, signal: AbortSignal) {
    this.#client = client;
    this.#path = { channel_id: channelId };
    this.#signal = signal;
    signal.addEventListener("abort", () => this.suspend());
  }

  /** The first picture, or why there is none. */
  start(): Promise<LiveChannel> {
    return new Promise((resolve, reject) => {
      this.#signal.throwIfAborted();
      this.#signal.addEventListener("abort", () => reject(this.#signal.reason as Error));
      this.changed.on(({ channel }) => resolve(channel));
      this.failed.on(reject);
      void this.read();
    });
  }

  /** Ask for events this often, which leaves the connection free. With null, hold a stream. */
  pollEvery(ms: number | null): void {
    if (ms === this.#pollMs) return;
    this.#pollMs = ms;
    if (this.#listening) this.#listen();
  }

  /** Make no request until `reconnect()` or `read()`. The player's seat will lapse. */
  suspend(): void {
    clearTimeout(this.#watchdog);
    this.#reading?.abort();
    this.#listening?.abort();
    this.#reading = this.#listening = null;
  }

  /** Catch up on a new connection, as after a sleep or a change of network. */
  reconnect(): void {
    this.suspend();
    void this.read();
  }

  /** Take the channel as it is. The stream stays open: a whole class reads at the same moment. */
  async read(): Promise<void> {
    this.#reading?.abort();
    if (this.#signal.aborted) return;
    const { signal } = (this.#reading = new AbortController());
    const askedAt = performance.now();
    try {
      const channel = await this.#get(signal);
      this.#reading = null;
      this.#cursor ||= channel.cursor;
      if (!this.#listening) this.#listen();
      const { round, me } = channel;
      if (round && me) this.wordsRead.emit({ round: round.number, words: me.words, askedAt });
      this.#publish({ type: "read", channel: { ...channel, deadline: deadlineOf(channel) } });
      this.#applyHeld();
    } catch (error) {
      this.#fail(error, signal);
    }
  }

  /** Scoring and votes move the totals, and their events do not say how. */
  async readTotals(): Promise<void> {
    const { players: seats } = await this.#get(this.#signal);
    if (!this.channel) return;
    const totals = new Map(seats.map(({ id, total_points }) => [id, total_points]));
    const players = this.channel.players.map((seat) => ({
      ...seat,
      total_points: totals.get(seat.id) ?? seat.total_points,
    }));
    this.channel = { ...this.channel, players };
    this.changed.emit({ type: "totals", channel: this.channel });
  }

  #get(signal: AbortSignal) {
    return this.#client.get("/v1/channels/{channel_id}", { path: this.#path, retry: true, signal });
  }

  #listen(): void {
    this.#listening?.abort();
    const { signal } = (this.#listening = new AbortController());
    const following =
      this.#pollMs === null ? this.#stream(signal) : this.#poll(this.#pollMs, signal);
    following.catch((error: unknown) => this.#fail(error, signal));
  }

  async #stream(signal: AbortSignal): Promise<void> {
    const hear = (event: object) => this.#hear([event as ChannelEvent]);
    await this.#client.stream(this.#path.channel_id, this.#cursor, hear, signal);
    await sleep(RECONNECT_MS * (1 + Math.random()), signal);
    // The read says what is wrong, if anything is.
    if (!signal.aborted) this.reconnect();
  }

  async #poll(everyMs: number, signal: AbortSignal): Promise<void> {
    for (;;) {
      // Not at once: a page is hidden as it closes, and a request would keep its seat.
      await sleep(everyMs, signal);
      const { events } = await this.#client.get("/v1/channels/{channel_id}/events", {
        path: this.#path,
        query: { wait: 0, after: this.#cursor },
        retry: true,
        signal,
      });
      this.#hear(events as ChannelEvent[]);
    }
  }

  #hear(events: ChannelEvent[]): void {
    for (const event of events) {
      this.#cursor = event.id;
      this.#held.push({
        event,
        deadline: "remaining_ms" in event.data ? deadlineOf(event.data) : null,
      });
    }
    if (!this.#reading) this.#applyHeld();
  }

  #applyHeld(): void {
    let incomplete = false;
    for (const { event, deadline } of this.#held.splice(0)) {
      const before = this.channel;
      if (!before || event.type === "snapshot") {
        incomplete = true;
      } else if (Number(event.id) > Number(before.cursor)) {
        incomplete ||= READ_AFTER.includes(event.type);
        const channel = { ...before, ...changesOf(before, event, deadline), cursor: event.id };
        this.#publish({ ...event, channel });
      } else if (EXPLAINING.includes(event.type)) {
        this.#publish({ ...event, channel: before });
      }
    }
    if (incomplete) void this.read();
  }

  #publish(change: FeedChange): void {
    const { channel } = change;
    clearTimeout(this.#watchdog);
    if (this.#signal.aborted) return;
    if (channel.deadline !== null || channel.phase === "scoring") {
      const left = Math.max((channel.deadline ?? 0) - performance.now(), 0);
      const wait = Math.min(left + OVERDUE_MS, LONGEST_TIMER_MS);
      this.#watchdog = setTimeout(() => void this.#checkStream(), wait);
    }
    this.channel = channel;
    this.changed.emit(change);
  }

  /** The server may only be slow, and then a class that opened new streams would slow it more. */
  async #checkStream(): Promise<void> {
    await this.read();
    if (this.#listening && Number(this.channel?.cursor) > Number(this.#cursor)) this.#listen();
  }

  #fail(error: unknown, request: AbortSignal): void {
    if (request.aborted) return;
    if (!(error instanceof ApiError)) throw error;
    this.suspend();
    this.failed.emit(error);
  }
}
