/** How a channel's events change the picture of it. */

/** @typedef {import("./channel-feed.js").LiveChannel} LiveChannel */

/** @type {(channel: LiveChannel, data: any, deadline: number | null) => Partial<LiveChannel>} */
const review = (_channel, _data, deadline) => ({ phase: "review", deadline });

/** What each event changes. @type {Record<string, typeof review>} */
export const CHANGES = {
  player_joined: ({ players }, { player, ...seat }) => ({
    players: [...players, { ...player, ...seat }],
  }),
  player_left: ({ players }, { player }) => ({
    players: players.filter(({ id }) => id !== player.id),
  }),
  countdown_started: (_channel, _data, deadline) => ({ phase: "waiting", deadline }),
  round_started: ({ players }, data, deadline) => ({
    phase: "playing",
    round: data,
    match: data.match,
    deadline,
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
