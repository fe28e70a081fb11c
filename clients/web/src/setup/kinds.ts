/** Who a new channel is for, and what suits them. */
import type { Channel, Rules } from "../api/types.ts";
import type { MessageKey } from "../messages/text.ts";

interface Kind {
  label: MessageKey;
  hint: MessageKey;
  /** Of the channel. It holds a date and not the host's name, which would outlast the host. */
  name: MessageKey;
  /** The screen of a host who plays too, or who only hosts. */
  role: "channel" | "watch";
  /** Whether it asks for words at once, and opens on the projector view. */
  projected?: boolean;
  suggests: (hasWords: boolean) => Suggestion;
}

/** What a form shows until the host chooses otherwise. */
export interface Suggestion {
  rules: Partial<Rules>;
  /** Whether the match is as long as the focus words need. */
  wholeList?: boolean;
}

/** The first round waits for the host, so that those who are invited play it. */
const GATHER = { start_seconds: null };
/** No other kind has any of these. */
const OF_A_CLASS = { min_length: 3, unknown_words: "reject", family_safe: true, late_join: true };
/** A pupil must not lose one of the teacher's words because another found it too. */
const WITH_WORDS = { shared_words: "score", table_size: null };

export const KINDS: Record<"friends" | "class" | "club", Kind> = {
  friends: {
    label: "hosting.friends",
    hint: "hosting.friendsHint",
    name: "hosting.defaultName",
    role: "channel",
    suggests: () => ({ rules: GATHER }),
  },
  class: {
    label: "hosting.class",
    hint: "hosting.classHint",
    name: "hosting.className",
    role: "watch",
    projected: true,
    suggests: (hasWords) => ({
      rules: {
        ...GATHER,
        ...OF_A_CLASS,
        review_seconds: null,
        round_seconds: 120,
        max_players: 200,
        rounds: 3,
        ...(hasWords ? WITH_WORDS : { table_size: 5 }),
      },
      wholeList: true,
    }),
  },
  club: {
    label: "hosting.club",
    hint: "hosting.clubHint",
    name: "hosting.clubName",
    role: "channel",
    suggests: () => ({
      rules: { ...GATHER, review_seconds: 60, rounds: 5, table_size: 5, max_players: 200 },
    }),
  },
};

/** A channel does not keep its kind, so a class is known by its rules, one of which may differ. */
function isClass({ rules }: Channel) {
  const others = Object.entries(OF_A_CLASS).filter(([name, it]) => Reflect.get(rules, name) !== it);
  return others.length <= 1;
}

/** A class that is given its first words plays as if it had been made with them. */
export function suggestedChange(channel: Channel, hasWords: boolean): Suggestion {
  return hasWords && !channel.focus_word_count && isClass(channel)
    ? { rules: WITH_WORDS, wholeList: true }
    : { rules: {} };
}
