/** What a game is called: by its number, which is how to play it again. @param {Game} game */
export function gameTitle({ daily, number }) {
  if (daily) return `Daily board, ${daily}`;
  return number ? `Game ${number}` : "A written board";
}
