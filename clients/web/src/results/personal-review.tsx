/** A player's own review of a round or a game, worked out from its results. */
import { knowsCommon } from "../api/languages.ts";
import type { Board, Results, SolutionWord } from "../api/types.ts";
import { percent, rich, t } from "../messages/text.ts";
import { isRace } from "../rules/describe.ts";
import { Panel } from "../ui/parts.tsx";
import { WordGroup } from "./results-view.tsx";
import { mySheet, withPoints } from "./sheets.ts";

const MOST_MISSED = 8;
const MOST_NEAR_MISSES = 12;

/** What a word spells without each of its tiles in turn. */
function shorterByOneTile({ word, path }: SolutionWord, { tiles }: Board) {
  const letters = [...word];
  const pieces = path.map((cell) => letters.splice(0, [...(tiles[cell] ?? "")].length).join(""));
  return pieces.map((_, gap) => pieces.filter((_, at) => at !== gap).join(""));
}

export function PersonalReview({ results }: { results: Results }) {
  const sheet = mySheet(results);
  if (!sheet) return null;
  const { board, language, rules } = results;
  // In a race, a word that another player took was not there to find.
  const solution = results.solution.filter(
    ({ found_by }) => !isRace(rules) || found_by.every((id) => id === sheet.id),
  );
  const mine = new Set(sheet.words.map(({ word }) => word));
  // The solution comes longest first, and that order breaks ties.
  const missed = solution
    .filter(({ word }) => !mine.has(word))
    .sort((a, b) => Number(b.common) - Number(a.common) || b.points - a.points);
  const commonMissed = missed.filter(({ common }) => common);
  const nearMisses = missed.flatMap((entry) => {
    const had = shorterByOneTile(entry, board).find((word) => mine.has(word));
    if (!had) return [];
    const word = sheet.words.find((each) => each.word === had)?.display ?? had;
    return [{ ...entry, note: t("results.from", { word }) }];
  });
  const best = sheet.words
    .filter(({ verified }) => verified)
    .sort((a, b) => b.points - a.points || b.word.length - a.word.length);
  const all = solution.filter(({ common }) => common).length;
  const found = all - commonMissed.length;
  const figure = <strong>{percent(found / all)}</strong>;

  return (
    <Panel title={t("results.review")}>
      {all > 0 && !isRace(rules) && (
        <p class="gauge" style={{ "--share": found / all }}>
          {knowsCommon(language)
            ? rich("results.commonShare", { percent: figure, found, all })
            : rich("results.wholeShare", { percent: figure, found, all })}
        </p>
      )}
      <WordGroup title={t("results.bestWord")} items={best.slice(0, 1).map(withPoints)} />
      <WordGroup
        title={knowsCommon(language) ? t("results.bestMissed") : t("results.bestOfAllMissed")}
        items={commonMissed.slice(0, MOST_MISSED).map(withPoints)}
      />
      <WordGroup title={t("results.nearMisses")} items={nearMisses.slice(0, MOST_NEAR_MISSES)} />
    </Panel>
  );
}
