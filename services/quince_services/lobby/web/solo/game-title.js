/** What a game is called. Most go by their number, which is how to play them again. @param {Game} game */
export function gameTitle({ daily, number, rival, rules }) {
  if (rival) return `Against ${rival.name}`;
  if (daily) return `Daily board, ${daily}`;
  if (number) return `Game ${number}`;
  return rules.long_word || rules.density !== "normal"
    ? "A board made to order"
    : "A written board";
}
