/** The three games that a channel can play, and the rules that make each. */
import type { Rules } from "../api/types.ts";
import { type MessageKey, t } from "../messages/text.ts";
import { isCooperative, isRace } from "../rules/describe.ts";
import { Segments } from "../ui/fields.tsx";

interface Game {
  label: MessageKey;
  hint: MessageKey;
  /** What a channel that changes to it gets, until the host chooses otherwise. */
  suggests: Partial<Rules>;
  /** What it cannot be played without. */
  needs: Partial<Rules>;
}

const FIRST = {
  shared_words: "first",
  unknown_words: "reject",
  deletable: false,
  table_size: null,
  rated: false,
};

export const GAMES = {
  classic: {
    label: "race.classic",
    hint: "race.classicHint",
    suggests: { shared_words: "cancel", unknown_words: "flag", deletable: true, goal: "none" },
    needs: {},
  },
  race: {
    label: "race.race",
    hint: "race.raceHint",
    suggests: { late_join: true },
    needs: { ...FIRST, goal: "none" },
  },
  together: {
    label: "race.together",
    hint: "race.togetherHint",
    suggests: { late_join: true, size: 4, round_seconds: 300 },
    needs: { ...FIRST, goal: "common" },
  },
} satisfies Record<string, Game>;

export type GameName = keyof typeof GAMES;

export const gameOf = (rules: Rules): GameName =>
  isCooperative(rules) ? "together" : isRace(rules) ? "race" : "classic";

export function GameField({ game }: { game: { value: GameName } }) {
  return (
    <Segments
      class="games"
      name="game"
      label={t("race.game")}
      hint={t(GAMES[game.value].hint)}
      choices={Object.entries(GAMES).map(([name, { label }]) => [name as GameName, t(label)])}
      value={game.value}
      onChange={(name) => (game.value = name)}
    />
  );
}
