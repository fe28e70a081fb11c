/** How a channel's events change the picture of it. */

import type { Schema } from "./types.ts";

/** A channel, with the end of its phase on the clock of `performance.now()`. */
export type LiveChannel = Schema<"Channel"> & { deadline: number | null };

type WithoutTime<Event> = Event extends unknown ? Omit<Event, "time"> : never;
export type ChannelEvent = WithoutTime<Exclude<Schema<"Event">, Schema<"UnknownEvent">>>;

/** When a countdown that has just arrived ends, on the clock of `performance.now()`. */
export function deadlineOf({ remaining_ms }: { remaining_ms?: number | null }): number | null {
  return typeof remaining_ms === "number" ? performance.now() + remaining_ms : null;
}

/** The fields that an event changes. `deadline` is that of its countdown, if it has one. */
export function changesOf(
  { players, round }: LiveChannel,
  { type, data }: ChannelEvent,
  deadline: number | null,
): Partial<LiveChannel> {
  switch (type) {
    case "player_joined": {
      const { player, ...seat } = data;
      return { players: [...players, { ...player, ...seat }] };
    }
    case "player_left":
      return { players: players.filter(({ id }) => id !== data.player.id) };
    case "countdown_started":
      return { phase: "waiting", deadline };
    case "round_started":
      return {
        phase: "playing",
        round: data,
        match: data.match,
        deadline,
        players: players.map((seat) => ({ ...seat, playing: true, word_count: 0 })),
      };
    case "progress":
      return {
        players: players.map((seat) => ({ ...seat, word_count: data.word_counts[seat.id] ?? 0 })),
      };
    case "words_taken":
      return {
        round: round && { ...round, taken: [...round.taken, ...data.words], left: data.left },
      };
    case "round_ended":
      return { phase: "scoring", deadline: null };
    case "results_ready":
    case "round_voided":
      return { phase: "review", deadline };
    case "channel_idle":
      return { phase: "idle", deadline: null, round: null };
    case "match_ended":
      return { phase: "finished", deadline: null, round: null };
    default:
      return {};
  }
}
