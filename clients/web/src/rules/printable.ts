import type { Results } from "../api/types.ts";

/**
 * The words of a round that may go on a wall or a handout. Pupils can type anything, so all are the
 * solver's. Only a family-safe solution is free of rude words, but none of them is ever common.
 */
export function printable({ solution, rulings, rules }: Results) {
  return solution.filter(
    ({ word, common, focus }) => rulings[word] !== false && (rules.family_safe || common || focus),
  );
}
