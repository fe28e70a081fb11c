import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { languageName, useLanguages } from "../api/languages.ts";
import type { Game, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { options } from "../state/options.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { todayInUtc } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { LanguageMenu, Segments } from "../ui/fields.tsx";
import { dateAndTime, messageOf } from "../ui/format.ts";
import { Table } from "../ui/parts.tsx";
import { ReportButton } from "../ui/report-player.tsx";
import { type Timer, timers } from "./new-game.tsx";

/** All that a table keeps. */
const ROWS = 100;

interface Props {
  /** Their rows are marked. */
  mine: Game[];
  /** It opens at this game's table. */
  game?: Game;
}

/** A pupil is shown no strangers. */
export function HighScoresButton(props: Props) {
  if (player.value?.managed) return null;
  return (
    <Button icon="trophy" onClick={() => openDialog(<HighScoresDialog {...props} />)}>
      {t("solo.highScores")}
    </Button>
  );
}

function HighScoresDialog({ mine, game }: Props) {
  const [language, setLanguage] = useState(game?.language ?? player.value?.language ?? "");
  const [table, setTable] = useState<Timer | "daily">(() => {
    if (game?.ranked && game.daily) return "daily";
    return (game?.ranked ? (game.rules.round_seconds ?? 0) : options().seconds) as Timer;
  });
  const languages = useLanguages() ?? [{ id: language, name: languageName(language) }];
  const { data, error } = useQuery(
    (signal) => {
      const which =
        table === "daily" ? { daily: game?.daily ?? todayInUtc.value } : { round_seconds: table };
      return api.get("/v1/high-scores", {
        query: { language, ...which, limit: ROWS },
        retry: true,
        signal,
      });
    },
    [language, table],
  );
  return (
    <Dialog title={t("solo.highScores")}>
      <LanguageMenu languages={languages} value={language} onChange={setLanguage} />
      <Segments<Timer | "daily">
        label={t("solo.table")}
        name="table"
        choices={[...timers(t("solo.untimed")), ["daily", t("solo.dailyTable")]]}
        value={table}
        onChange={setTable}
      />
      <div class="high-scores" aria-live="polite">
        {error
          ? messageOf(error)
          : data && <Scores scores={data.items.filter(({ points }) => points > 0)} mine={mine} />}
      </div>
    </Dialog>
  );
}

function Scores({ scores, mine }: { scores: Schema<"HighScore">[]; mine: Game[] }) {
  if (!scores.length) return <p class="empty">{t("solo.noScores")}</p>;
  const isMine = (score: Schema<"HighScore">) =>
    mine.some(({ ended_at, name }) => score.ended_at === ended_at && score.name === name);
  const place = scores.find(isMine)?.rank;
  return (
    <>
      {place && <p class="place">{t("solo.yourPlace", { place })}</p>}
      <Table
        label={t("solo.scoreTable")}
        headings={[
          t("results.rankColumn"),
          t("solo.name"),
          t("results.pointsColumn"),
          t("solo.gameColumn"),
          t("solo.dateColumn"),
        ]}
        rows={scores.map((score) => ({
          mine: isMine(score),
          cells: [
            score.rank,
            <bdi>{score.name}</bdi>,
            <strong>{score.points}</strong>,
            <small>{score.number ?? "–"}</small>,
            // Its `date` is that of UTC, and every other list has the player's own.
            <small>{dateAndTime(score.ended_at, { dateStyle: "short" })}</small>,
          ],
        }))}
      />
      <ReportButton people={scores} />
    </>
  );
}
