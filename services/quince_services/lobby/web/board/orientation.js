/**
 * Which way up a board is shown. An orientation lists the cell that shows in each place, row by
 * row, so every turn is a reshuffle of that list and no other code thinks about the eight ways.
 */

/** @typedef {"left" | "flip" | "right"} Turn */

/** @param {number[]} orientation @param {Turn} turn */
export function turned(orientation, turn) {
  const size = Math.sqrt(orientation.length);
  const last = size - 1;
  return orientation.map((_, place) => {
    const [row, column] = [Math.floor(place / size), place % size];
    const [fromRow, fromColumn] = {
      left: [column, last - row],
      flip: [last - row, column],
      right: [last - column, row],
    }[turn];
    return orientation[fromRow * size + fromColumn];
  });
}
