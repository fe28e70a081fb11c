/** Who a new channel is for, and what suits them. */

/**
 * @typedef {object} Kind
 * @property {MessageKey} label
 * @property {MessageKey} hint
 * @property {MessageKey} name Of the channel, from its host's.
 * @property {"public" | "private"} listed
 * @property {"channel" | "watch"} role The screen of a host who plays too, or who only hosts.
 * @property {boolean} projected Whether it asks for words at once, and opens on the projector view.
 * @property {(hasWords: boolean) => Partial<Rules>} rules Those that differ from the preset's.
 */

/** The first round waits for the host, so that those who are invited play it. */
const GATHER = { start_seconds: null };

/** @type {Kind[]} */
export const KINDS = [
  {
    label: "hosting.friends",
    hint: "hosting.friendsHint",
    name: "hosting.defaultName",
    listed: "public",
    role: "channel",
    projected: false,
    rules: () => GATHER,
  },
  {
    label: "hosting.class",
    hint: "hosting.classHint",
    name: "hosting.className",
    listed: "private",
    role: "watch",
    projected: true,
    rules: (hasWords) => ({
      ...GATHER,
      review_seconds: null,
      round_seconds: 120,
      min_length: 3,
      unknown_words: "reject",
      family_safe: true,
      late_join: true,
      max_players: 200,
      // Twenty words take five boards, and a pupil must not lose one because another found it too.
      ...(hasWords ? { rounds: 5, shared_words: "score" } : { rounds: 3, table_size: 5 }),
    }),
  },
  {
    label: "hosting.club",
    hint: "hosting.clubHint",
    name: "hosting.clubName",
    listed: "private",
    role: "channel",
    projected: false,
    rules: () => ({ ...GATHER, review_seconds: 60, rounds: 5, table_size: 5, max_players: 200 }),
  },
];
