/** The results of a channel's round: the one under review, or an earlier one. */
import { hasCode } from "@quince/client";
import { useState } from "preact/hooks";
import type { Results } from "../api/types.ts";
import { wordList } from "../api/words.ts";
import { t } from "../messages/text.ts";
import { abandonEntry } from "../play/entry.ts";
import { PersonalReview } from "../results/personal-review.tsx";
import { ResultsView } from "../results/results-view.tsx";
import { atTable, hasVote, mySheet, outcome, roomScore, tablesOf } from "../results/sheets.ts";
import { Ranking, Standings } from "../results/standings.tsx";
import { AllWords, EnteredWords, FocusWordsPanel, LateWords } from "../results/word-panels.tsx";
import { winners } from "../rules/scoring.ts";
import { useAbortable, useOnChange } from "../state/hooks.ts";
import { useQuery } from "../state/query.ts";
import { LinkButton } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { announce, useAnnouncement } from "../ui/notices.tsx";
import { Headline, Panel } from "../ui/parts.tsx";
import { ReportButton } from "../ui/report-player.tsx";
import { Pending } from "../ui/screen.tsx";
import { play } from "../ui/sounds.ts";
import { Ballots, RulingButtons } from "./ballots.tsx";
import { type ChannelState, isMine } from "./channel-state.ts";
import { tellApart } from "./names.ts";
import { readResults, type Review } from "./review.ts";
import { Roster } from "./roster.tsx";

interface Props {
  state: ChannelState;
  number: number;
}

export function ReviewScene({ state, number, review }: Props & { review: Review }) {
  const results = review.results.value && asOfNow(review.results.value, state);
  useAbortable(() => abandonEntry(wordList({ ...state.path, number })), []);
  useOnChange(results && outcome(results), (outcome, before) => {
    if (!results || !outcome) return;
    announce(
      before ? t("results.announceChange", { outcome }) : t("results.announce", { outcome }),
    );
    if (!before && hasWon(results)) play("win");
  });
  if (!results) return <NoResults error={review.error.value} />;
  return <RoundResults state={state} number={number} results={results} review={review} />;
}

/** With the totals of its time. */
export function EarlierScene({ state, number }: Props) {
  const { data, error } = useQuery(
    (signal) => readResults({ ...state.path, number }, signal),
    [number],
    {
      revision: state.pastRevision.value,
    },
  );
  if (!data) return <NoResults error={error} />;
  const players = data.players.map(tellApart([...state.people.value, ...data.players]));
  return <RoundResults state={state} number={number} results={{ ...data, players }} />;
}

function RoundResults({
  state,
  number,
  results,
  review,
}: Props & { results: Results; review?: Review }) {
  const hosting = review && isMine(state.channel.value);
  const tables = tablesOf(results);
  const own = mySheet(results)?.table;
  const [picked, pick] = useState(0);
  const table = tables.includes(picked) ? picked : (own ?? tables[0] ?? 0);
  const atTables = tables.length > 1;
  const inView = atTables ? atTable(results, table) : results;
  // On a phone, the ballots then go between the outcome and the standings.
  const [beganWithVote] = useState(Boolean(review) && hasVote(results));
  const judging = hosting && !mySheet(results);
  const voting = review && hasVote(inView) && !state.removed.value;
  const standings = (
    <Panel title={t("results.standings")}>
      <Standings results={results} />
    </Panel>
  );

  return (
    <ResultsView
      results={results}
      table={table}
      judge={
        hosting
          ? (word) => <RulingButtons results={results} word={word} review={review} />
          : undefined
      }
    >
      <Headline title={outcome(results)}>
        {!atTables && !beganWithVote && <Standings results={results} />}
      </Headline>
      {!atTables && beganWithVote && standings}
      <LateWords target={{ ...state.path, number }} />
      {atTables && (
        <Panel title={t("groups.tables")} note={t("groups.tablesHint")}>
          <Select
            class="picker"
            label={t("groups.pickTable")}
            choices={tables.map((number) => [
              number,
              number === own ? t("groups.ownTable", { number }) : t("groups.table", { number }),
            ])}
            value={table}
            onChange={pick}
          />
          <Ranking label={t("groups.atTable")} results={inView} />
        </Panel>
      )}
      <Ballots
        results={judging ? results : inView}
        review={review}
        role={judging ? "judge" : voting ? "voter" : undefined}
      />
      <FocusWordsPanel results={results} />
      <EnteredWords results={inView} />
      {atTables && standings}
      <PersonalReview results={results} />
      {review && <Roster state={state} />}
      <LinkButton
        to={`/worksheet/channel/${state.path.channel_id}/${number}`}
        look="small worksheet-link"
      >
        {t("groups.worksheet")}
      </LinkButton>
      <ReportButton
        people={results.players}
        where={{ channel: state.path.channel_id, round: number }}
      />
      <AllWords results={results} />
    </ResultsView>
  );
}

/** Alone, or with their team. */
function hasWon(results: Results) {
  const [mine, room] = [mySheet(results), roomScore(results)];
  if (room) return room.found === room.all;
  if (!mine?.team) return winners(results).some((sheet) => sheet === mine);
  return results.teams.some(({ name, rank, points }) => name === mine.team && rank === 1 && points);
}

/** Results keep the names and totals of their time. This gives them the channel's present ones. */
function asOfNow(results: Results, { channel, people, totalsReset }: ChannelState): Results {
  const names = new Map(people.value.map(({ id, name }) => [id, name]));
  const totals = new Map(channel.value.players.map(({ id, total_points }) => [id, total_points]));
  // The channel gives no total for those who have left, but a reset took theirs too.
  const reset =
    totalsReset.value ||
    results.players.some((each) => each.total_points && totals.get(each.id) === 0);
  const sheets = results.players.map((sheet) => ({
    ...sheet,
    name: names.get(sheet.id) ?? sheet.name,
    total_points: totals.get(sheet.id) ?? (reset ? 0 : sheet.total_points),
  }));
  return { ...results, players: sheets.map(tellApart([...people.value, ...sheets])) };
}

function NoResults({ error }: { error: unknown }) {
  const why = hasCode(error, "not_found") ? t("rounds.missing") : messageOf(error);
  const text = hasCode(error, "round_voided") ? t("errors.roundVoided") : why;
  useAnnouncement(Boolean(error) && text);
  if (!error) return <Pending />;
  return (
    <section class="panel trouble">
      <h2>{t("results.none")}</h2>
      <p>{text}</p>
    </section>
  );
}
