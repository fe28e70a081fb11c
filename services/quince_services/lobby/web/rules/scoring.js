/** Points and winners, as the server has them. tests/cases holds the two together. */

const CLASSIC_POINTS = [1, 1, 1, 1, 1, 2, 3, 5, 11];

/** @param {number} length @param {Pick<Rules, "scoring">} rules */
export function pointsFor(length, { scoring }) {
  return scoring === "classic" ? CLASSIC_POINTS[Math.min(length, 8)] : Math.max(length - 3, 1);
}

/** @param {Pick<Results, "players">} results */
export function winners({ players }) {
  return players.filter(({ rank, points }) => rank === 1 && points > 0);
}
