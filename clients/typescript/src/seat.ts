import type { ChannelEvent } from "./channel-events.ts";
import type { Client } from "./client.ts";
import { ApiError } from "./errors.ts";
import { events } from "./events.ts";
import type { Schema } from "./types.ts";

const SEAT = "/v1/channels/{channel_id}/players/me";
const WORDS_IN_A_REQUEST = 500;

/** A player's place in a channel. Its methods wait out any outage, until the signal aborts. */
export class Seat {
  readonly #client: Client;
  readonly #playerId: string;
  readonly #options;

  static async take(client: Client, channelId: string, signal?: AbortSignal): Promise<Seat> {
    const { id } = await client.get("/v1/me", { retry: true, signal });
    const seat = new Seat(client, id, channelId, signal);
    await seat.#join();
    return seat;
  }

  private constructor(client: Client, playerId: string, channel_id: string, signal?: AbortSignal) {
    this.#client = client;
    this.#playerId = playerId;
    this.#options = { path: { channel_id }, retry: true, signal };
  }

  /**
   * The channel's events, from a snapshot on. Reading them keeps the seat, and one that has lapsed,
   * as while the program slept, is taken again.
   */
  async *events(): AsyncGenerator<ChannelEvent, void> {
    const { path, signal } = this.#options;
    try {
      for await (const event of events(this.#client, path.channel_id, { signal })) {
        const { type, data } = event;
        const lost =
          type === "snapshot"
            ? !data.me?.joined
            : type === "player_left" && data.player.id === this.#playerId && data.reason !== "left";
        // This throws the server's refusal for a player who was removed.
        if (lost) await this.#join();
        yield event;
      }
    } catch (error) {
      throwUnless(error, "not_found");
    }
  }

  /** Each round that the player can play, once, as soon as they can. */
  async *rounds(): AsyncGenerator<Schema<"Round">, void> {
    let last = 0;
    try {
      for await (const { type, data } of this.events()) {
        const rejoined = type === "player_joined" && data.player.id === this.#playerId;
        if (!rejoined && type !== "snapshot" && type !== "round_started") continue;
        // The event may be old, and its round over.
        const channel = await this.#client.get("/v1/channels/{channel_id}", this.#options);
        const { phase, me, round } = channel;
        if (phase !== "playing" || !me?.playing || !round || round.number === last) continue;
        last = round.number;
        yield round;
      }
    } catch (error) {
      throwUnless(error, "not_found");
    }
  }

  /** Enter any number of words. Those that come after the round has closed get no verdict. */
  async enter({ number }: { number: number }, words: string[]): Promise<Schema<"Verdict">[]> {
    const verdicts = [];
    try {
      for (let start = 0; start < words.length; start += WORDS_IN_A_REQUEST) {
        const reply = await this.#client.post("/v1/channels/{channel_id}/rounds/{number}/words", {
          ...this.#options,
          path: { ...this.#options.path, number },
          body: { words: words.slice(start, start + WORDS_IN_A_REQUEST) },
        });
        verdicts.push(...reply.verdicts);
      }
    } catch (error) {
      throwUnless(error, "round_closed", "not_joined", "not_in_round", "not_found");
    }
    return verdicts;
  }

  /** Give the seat up. If the server cannot be told, the seat lapses by itself. */
  async leave(): Promise<void> {
    try {
      await this.#client.delete(SEAT, { path: this.#options.path });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  }

  #join() {
    return this.#client.put(SEAT, this.#options);
  }
}

/** Let only these refusals pass. A closed channel gives `not_found`. */
function throwUnless(error: unknown, ...reasons: string[]): void {
  if (!(error instanceof ApiError && reasons.includes(error.reason))) throw error;
}
