/** The words of a round that may go on a wall. Pupils can type anything, so all are the solver's. */

/** @param {Results} results */
function showable({ solution, rulings, rules }) {
  // Only a family-safe solution is free of rude words, but none of them is ever common.
  return solution.filter(
    ({ word, common, focus }) => rulings[word] !== false && (rules.family_safe || common || focus),
  );
}

/** The most points first, then the fewest finders. @param {Results} results @param {number} count */
export function bestFinds(results, count) {
  return showable(results)
    .filter(({ found_by }) => found_by.length)
    .sort((a, b) => b.points - a.points || a.found_by.length - b.found_by.length)
    .slice(0, count);
}

/** @param {Results} results */
export function focusWords(results) {
  return showable(results).filter(({ focus }) => focus);
}
