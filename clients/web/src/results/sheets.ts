/** Questions about results, which several panels ask. */
import type { Questionable, Results, Sheet, Word } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { isCooperative } from "../rules/describe.ts";
import { winners } from "../rules/scoring.ts";
import { playerId } from "../state/session.ts";

export const mySheet = ({ players }: Results) => players.find(({ id }) => id === playerId.value);

export const withPoints = <T extends { points: number }>(word: T) => ({
  ...word,
  note: word.points,
});

/** A player's words of one status, best first, each with its points as its note. */
export function scoredWords(sheet: Sheet | undefined, status: string) {
  const chosen = sheet?.words.filter((word) => word.status === status) ?? [];
  return chosen.sort((a, b) => b.points - a.points).map(withPoints);
}

/** Each word of one status once, with all who entered it. */
export function wordsWithStatus({ players }: Results, status: string) {
  const found = new Map<string, Word & { names: string[] }>();
  for (const { id, name, words } of players) {
    for (const word of words.filter((each) => each.status === status)) {
      const before = found.get(word.word);
      // Of several spellings, the player sees their own.
      const { display } = before && id !== playerId.value ? before : word;
      found.set(word.word, { ...word, display, names: [...(before?.names ?? []), name] });
    }
  }
  return [...found.values()];
}

export const isEntered = ({ players }: Results, word: string) =>
  players.some(({ words }) => words.some((each) => each.word === word));

/** The host's ruling on a word, if there is one. */
export const rulingOn = ({ rulings }: Results, word: string) =>
  Object.hasOwn(rulings, word) ? rulings[word] : undefined;

export const isHouse = ({ id }: { id: string }) => id.startsWith("house-");

/** As the server has it, less the votes that a ruling has outranked. */
export function mayVote(results: Results, { player, word }: Questionable) {
  const voter = mySheet(results);
  const finder = results.players.find(({ id }) => id === player);
  if (!voter || !finder || finder === voter || results.rules.unknown_words === "trust")
    return false;
  const teammate = voter.team !== null && voter.team === finder.team;
  return !teammate && voter.table === finder.table && rulingOn(results, word) === undefined;
}

export const hasVote = (results: Results) =>
  results.questionable.some((entry) => mayVote(results, entry));

/** Of a board that the room was to clear together, the common words: how many it found, of all. */
export function roomScore({ rules, solution }: Results) {
  const common = isCooperative(rules) ? solution.filter(({ common }) => common) : [];
  if (!common.length) return null;
  return { found: common.filter(({ found_by }) => found_by.length).length, all: common.length };
}

/** Who won, in words. */
export function outcome(results: Results) {
  const room = roomScore(results);
  if (room) {
    const { found, all } = room;
    return found === all ? t("race.allFound") : t("race.foundTogether", { found, all });
  }
  const best: { name: string; points: number }[] = results.teams.length
    ? results.teams.filter(({ points }) => points && points === results.teams[0]?.points)
    : winners(results);
  if (!best[0]) return t("results.nobodyScored");
  const { name, points: count } = best[0];
  if (best.length > 1) return t("results.tie", { count });
  const mine = best[0] === mySheet(results);
  if (results.players.length === 1 && !results.teams.length) {
    return mine ? t("results.youScored", { count }) : t("results.scored", { name, count });
  }
  return mine ? t("results.youWin", { count }) : t("results.wins", { name, count });
}

export function tablesOf({ players }: Results) {
  return [...new Set(players.flatMap(({ table }) => table ?? []))].sort((a, b) => a - b);
}

/** The results of one table alone. */
export function atTable(results: Results, number: number): Results {
  const players = results.players.filter(({ table }) => table === number);
  const here = new Set(players.map(({ id }) => id));
  const questionable = results.questionable.filter(({ player }) => here.has(player));
  return { ...results, players, questionable };
}
