/** Answers a list of cases with the browser client's rules. Usage: node client.js KIND < CASES */

import { readFileSync } from "node:fs";
import { pointsFor, winners } from "../../services/quince_services/lobby/web/rules/scoring.js";
import { readBoards } from "../../services/quince_services/lobby/web/rules/written-boards.js";

const ANSWERS = {
  points: ({ length, scoring }) => pointsFor(length, { scoring }),
  winners: (results) => winners(results).map(({ name }) => name),
  "written-boards"({ text }) {
    try {
      return readBoards(text).flat().join(" ").toUpperCase();
    } catch (error) {
      // No catalogue is loaded, so a refusal's message is its key.
      if (/^(errors|rules)\./.test(error.message)) return null;
      throw error;
    }
  },
};

const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(ANSWERS[process.argv[2]])));
