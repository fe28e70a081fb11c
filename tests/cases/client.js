/** Answers a list of cases with the browser client's rules. Usage, once bundled: node client KIND < CASES */

import { readFileSync } from "node:fs";
import { fold } from "../../clients/typescript/src/boards.ts";
import { EMPTY, Referee } from "../../clients/web/src/rules/referee.ts";
import { pointsFor, winners } from "../../clients/web/src/rules/scoring.ts";
import { readBoards } from "../../clients/web/src/rules/written-boards.ts";

const ANSWERS = {
  fold: ({ language, text }) => fold(text, language),
  points: ({ length, scoring }) => pointsFor(length, { scoring }),
  verdicts({ board, rules, language, words }) {
    const referee = new Referee(board, rules, language);
    return words.map((word) => {
      const { verdict, path } = referee.judge({ text: word, typed: word, path: [] });
      return [verdict, path, referee.type(EMPTY, word).draft.text === word];
    });
  },
  winners: (results) => winners(results).map(({ name }) => name),
  "written-boards"({ text }) {
    try {
      return readBoards(text).flat().join(" ").toUpperCase();
    } catch (error) {
      // With no catalogue, a refusal's message is its key.
      if (/^(errors|rules)\./.test(error.message)) return null;
      throw error;
    }
  },
};

const cases = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(cases.map(ANSWERS[process.argv[2]])));
