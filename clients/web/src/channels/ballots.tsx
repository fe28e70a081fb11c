/** The questionable words of a round: the players' votes on them, and the host's rulings. */
import type { Questionable, Results } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { Words } from "../results/results-view.tsx";
import { isEntered, isHouse, mayVote, rulingOn } from "../results/sheets.ts";
import { Button } from "../ui/button.tsx";
import { announce, notifyOf } from "../ui/notices.tsx";
import { Panel } from "../ui/parts.tsx";
import type { Review } from "./review.ts";

interface Props {
  results: Results;
  /** Absent once the voting is over. */
  review?: Review;
  /** What this player may do: vote, rule as a host who did not play, or only look on. */
  role?: "voter" | "judge";
}

export function Ballots({ results, review, role }: Props) {
  if (!results.questionable.length) return null;
  const trusted = results.rules.unknown_words === "trust";

  function ballot(entry: Questionable) {
    const { word, player, accepted, votes_for, votes_against } = entry;
    const finder = results.players.find(({ id }) => id === player);
    const scored = finder?.words.find((each) => each.word === word);
    if (!finder || !scored) return null;
    const tally = !trusted && t("results.tally", { votes_for, votes_against });
    return (
      <li key={`${player} ${word}`}>
        <Words label={entry.display} items={[{ ...scored, note: finder.name }]} />
        {review && role === "voter" && mayVote(results, entry) && (
          <VoteButtons entry={entry} review={review} />
        )}
        {review && role === "judge" && (
          <RulingButtons results={results} word={word} review={review} />
        )}
        <p class={accepted ? "ruling counts" : "ruling"}>
          {facts(
            accepted ? t("results.counts", { count: scored.points }) : t("results.doesNotCount"),
            rulingOn(results, word) ? t("groups.byHost") : tally,
          )}
        </p>
      </li>
    );
  }

  function whoDecides() {
    if (trusted) return t("results.trusted");
    if (!review) return t("rounds.votingOver");
    if (role === "voter") return t("results.voteRule");
    const people = results.players.filter((sheet) => !isHouse(sheet));
    if (people.length < 2) return t("results.nobodyVotes");
    return results.teams.length ? t("groups.teamsVote") : t("rounds.othersVote");
  }

  return (
    <Panel
      title={t("results.questionable")}
      note={t("results.questionableHint")}
      class={role === "voter" ? "voting" : ""}
    >
      <ul class="ballots">{results.questionable.map(ballot)}</ul>
      <p class="hint">{whoDecides()}</p>
    </Panel>
  );
}

function VoteButtons({ entry, review }: { entry: Questionable; review: Review }) {
  const word = entry.display;
  const side = (accept: boolean, label: string, done: string) => (
    <Button
      icon={accept ? "enter" : "close"}
      look="small"
      pressed={review.votes.value.get(entry.word) === accept}
      onClick={() => review.vote(entry.word, accept).then(() => announce(done), notifyOf)}
    >
      {label}
    </Button>
  );
  return (
    <div class="actions" role="group" aria-label={t("results.yourVote", { word })}>
      {side(true, t("results.voteFor"), t("results.votedFor", { word }))}
      {side(false, t("results.voteAgainst"), t("results.votedAgainst", { word }))}
    </div>
  );
}

export function RulingButtons({
  results,
  word,
  review,
}: {
  results: Results;
  word: string;
  review: Review;
}) {
  if (!isEntered(results, word)) return null;
  const ruled = rulingOn(results, word);
  function rule(accept: boolean) {
    const done = accept ? t("groups.allowed", { word }) : t("groups.struckWord", { word });
    review.rule(word, accept).then(() => announce(done), notifyOf);
  }
  return (
    <div class="actions" role="group" aria-label={t("groups.yourRuling", { word })}>
      {results.solution.some((each) => each.word === word) ? (
        // A known word counts unless it is struck, so one button does both.
        <Button look="small" onClick={() => rule(ruled === false)}>
          {ruled === false ? t("groups.restore") : t("groups.strike")}
        </Button>
      ) : (
        <>
          <Button look="small" pressed={ruled === true} onClick={() => rule(true)}>
            {t("groups.allow")}
          </Button>
          <Button look="small" pressed={ruled === false} onClick={() => rule(false)}>
            {t("groups.strike")}
          </Button>
        </>
      )}
    </div>
  );
}
