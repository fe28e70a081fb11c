/** How those who took up a challenge did. Dictionary words decide it, or nonsense would win. */
import type { ComponentType } from "preact";
import { api } from "../api/client.ts";
import type { Challenge, GameResults, Results, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { mySheet } from "../results/sheets.ts";
import { playerId } from "../state/session.ts";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Panel, Person, Table } from "../ui/parts.tsx";
import { ShareLink } from "../ui/share.tsx";
import type { WordItem } from "../ui/word-list.tsx";

export const readChallenge = (challenge_id: string, signal: AbortSignal) =>
  api.get("/v1/challenges/{challenge_id}", { path: { challenge_id }, retry: true, signal });

export function openChallengeLink(id: string) {
  void openDialog(
    <Dialog title={t("solo.challenge")}>
      <p>{t("solo.challengeHint")}</p>
      <ShareLink route={`/challenge/${id}`} />
    </Dialog>,
  );
}

/** The results as they are with only dictionary words scoring. */
export function byDictionary(results: GameResults): GameResults {
  const players = results.players.map((sheet) => ({
    ...sheet,
    points: sheet.verified_points,
    rank:
      1 + results.players.filter((other) => other.verified_points > sheet.verified_points).length,
    words: sheet.words.map((word) => (word.verified ? word : { ...word, points: 0 })),
  }));
  return { ...results, players: players.sort((a, b) => a.rank - b.rank) };
}

interface ListProps {
  label: string;
  items: WordItem[];
}

/** Both lists of a challenge, this player's first. */
export function SideBySide({
  results,
  List,
}: {
  results: Results;
  List: ComponentType<ListProps>;
}) {
  const mine = mySheet(results);
  const sheets = [...results.players].sort((a, b) => Number(b === mine) - Number(a === mine));
  return (
    <Panel title={t("results.sideBySide")} note={t("results.sideBySideHint")}>
      <div class="duel">
        {sheets.map((sheet) => {
          const items = [...sheet.words]
            .sort((a, b) => b.points - a.points)
            .map(({ word, display, path, status, points }): WordItem => ({
              word,
              path,
              display,
              note: status === "questionable" ? t("results.doubtful", { points }) : points,
              mark: status === "shared" ? "shared" : undefined,
            }));
          return (
            <div key={sheet.id} class="sheet">
              <h3>
                <Person who={sheet} />
              </h3>
              <p class="score">{t("results.points", { count: sheet.points })}</p>
              <List label={t("results.wordsOf", { name: sheet.name })} items={items} />
            </div>
          );
        })}
      </div>
    </Panel>
  );
}

export function Takers({ challenge: { id, takers, player } }: { challenge: Challenge }) {
  const sent = player.id === playerId.value;

  /** The sender is told how they did themselves. Anyone else is told how the taker did. */
  function verdict(points: number | null, against: number | null) {
    if (points === null || against === null) return t("solo.playing");
    if (points === against) return t("solo.tied");
    if (sent) return points > against ? t("solo.youLost") : t("solo.youWon");
    return points > against ? t("solo.won") : t("solo.lost");
  }

  const rows = takers.map((taker) => {
    // The first release kept only `points`.
    const points = taker.verified_points ?? taker.points;
    const against = taker.challenger_verified_points ?? taker.challenger_points;
    const mine = taker.id === playerId.value;
    const name =
      (sent || mine) && points !== null ? (
        <button
          type="button"
          class="taker"
          title={t("solo.seeWords")}
          onClick={() => void openWords(id, taker).catch(notifyOf)}
        >
          <Person who={taker} />
        </button>
      ) : (
        <Person who={taker} />
      );
    return {
      key: taker.id,
      mine,
      cells: [verdict(points, against), name, points ?? "–", against ?? "–"],
    };
  });
  const rival = sent ? t("solo.yoursColumn") : t("solo.challengerColumn");
  const headings = [
    t("solo.resultColumn"),
    t("results.playerColumn"),
    t("results.pointsColumn"),
    rival,
  ];
  return (
    <Panel title={t("solo.takersTitle")} note={sent && rows.length ? t("solo.takersHint") : ""}>
      {rows.length ? (
        <Table label={t("solo.takers")} headings={headings} rows={rows} />
      ) : (
        <p class="hint">{t("solo.noTakers")}</p>
      )}
    </Panel>
  );
}

async function openWords(challenge_id: string, { id, name }: Schema<"Taker">) {
  const path = { challenge_id, player_id: id };
  const results = await api.get("/v1/challenges/{challenge_id}/takers/{player_id}/results", {
    path,
  });
  const List = ({ label, items }: ListProps) => (
    <ul class="words" aria-label={label}>
      {items.map(({ word, display, mark, note }) => (
        <li key={word} class={`word ${mark ?? ""}`}>
          <span class="spelling" lang={results.language}>
            {display}
          </span>{" "}
          <small>{note}</small>
        </li>
      ))}
    </ul>
  );
  await openDialog(
    <Dialog title={t("solo.gameOf", { name })}>
      <SideBySide results={byDictionary(results)} List={List} />
    </Dialog>,
  );
}
