/** The results of a contest that has closed, board by board. */
import { hasCode } from "@quince/client";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useLanguages } from "../api/languages.ts";
import type { Results } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { PersonalReview } from "../results/personal-review.tsx";
import { ResultsView } from "../results/results-view.tsx";
import { outcome } from "../results/sheets.ts";
import { TeamRanking } from "../results/standings.tsx";
import { AllWords, EnteredWords, FocusWordsPanel } from "../results/word-panels.tsx";
import { useQuery } from "../state/query.ts";
import { playerId } from "../state/session.ts";
import { Segments } from "../ui/fields.tsx";
import { Capped, Headline, Panel, Person, Table } from "../ui/parts.tsx";
import { Pending } from "../ui/screen.tsx";
import { type ContestInGroup, TurnoutPanel } from "./contest-state.tsx";
import { type Contest, isHomework } from "./model.ts";
import { noteSeen } from "./seen-results.ts";

/** Null for a board that nobody played, or that could not be scored. */
function readBoard({ id }: Contest, board: number, signal: AbortSignal) {
  const options = { path: { contest_id: id }, query: { board }, signal };
  return api.get("/v1/contests/{contest_id}/results", options).then(
    (results) => (results.players.length ? results : null),
    (error: unknown) => {
      if (hasCode(error, "not_found", "round_voided")) return null;
      throw error;
    },
  );
}

export function ContestResults(props: ContestInGroup) {
  const { contest } = props;
  const numbers = Array.from({ length: contest.board_count }, (_, at) => at + 1);
  const [number, setNumber] = useState(1);
  useLanguages();
  // Homework can have dozens of boards, and has no winner that would need them all.
  const wanted = isHomework(contest) ? [number] : numbers;
  const { data, error } = useQuery(
    async (signal) => {
      const read = await Promise.all(wanted.map((each) => readBoard(contest, each, signal)));
      noteSeen(contest.id);
      return new Map(wanted.map((each, at) => [each, read[at]]));
    },
    [],
    { revision: wanted.join() },
  );
  const results = data?.get(number);
  const isSeveral = numbers.length > 1;
  const boards = [...(data?.values() ?? [])].flatMap((each) => each ?? []);
  return (
    <>
      {isHomework(contest) && <TurnoutPanel {...props} />}
      {isSeveral && !isHomework(contest) && boards.length > 0 && (
        <Panel title={t("contests.overall")}>
          <Points label={t("contests.overall")} boards={boards} />
        </Panel>
      )}
      {isSeveral && (
        <Segments
          class="board-choice"
          name="board"
          label={t("contests.whichBoard")}
          choices={numbers.map((each) => [each, String(each)])}
          value={number}
          onChange={setNumber}
        />
      )}
      {results === undefined && <Pending error={error} />}
      {results === null && <p class="panel empty">{t("contests.nobodyPlayed")}</p>}
      {results && (
        <ResultsView key={number} results={results}>
          {!isHomework(contest) && (
            <Headline title={outcome(results)}>
              <TeamRanking teams={results.teams} />
              <Points label={t("results.standings")} boards={[results]} />
            </Headline>
          )}
          <FocusWordsPanel results={results} />
          {!isHomework(contest) && <EnteredWords results={results} />}
          {!isHomework(contest) && <PersonalReview results={results} />}
          <AllWords results={results} />
        </ResultsView>
      )}
    </>
  );
}

/** Everyone's words and points on these boards together. */
function Points({ label, boards }: { label: string; boards: Results[] }) {
  const sums = new Map<string, { id: string; name: string; words: number; points: number }>();
  for (const { id, name, words, points } of boards.flatMap(({ players }) => players)) {
    const before = sums.get(id) ?? { words: 0, points: 0 };
    sums.set(id, { id, name, words: before.words + words.length, points: before.points + points });
  }
  const people = [...sums.values()].sort((a, b) => b.points - a.points);
  const rankOf = (points: number) => people.findIndex((each) => each.points === points) + 1;
  const headings = [
    t("results.rankColumn"),
    t("results.playerColumn"),
    t("results.wordsColumn"),
    t("results.pointsColumn"),
  ];
  return (
    <Capped people={people}>
      {(shown) => (
        <Table
          label={label}
          headings={headings}
          rows={shown.map((who) => ({
            key: who.id,
            mine: who.id === playerId.value,
            cells: [rankOf(who.points), <Person who={who} />, who.words, who.points],
          }))}
        />
      )}
    </Capped>
  );
}
