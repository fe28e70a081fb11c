/** Points and winners, as the server has them. tests/cases holds the two together. */
import type { Results, Rules } from "../api/types.ts";

/** By length. Any longer word has 11. */
const CLASSIC_POINTS = [1, 1, 1, 1, 1, 2, 3, 5];

export function pointsFor(length: number, { scoring }: Pick<Rules, "scoring">) {
  if (scoring !== "classic") return Math.max(length - 3, 1);
  return CLASSIC_POINTS[length] ?? 11;
}

export function winners({ players }: Pick<Results, "players">) {
  return players.filter(({ rank, points }) => rank === 1 && points > 0);
}
