/** The parts of a report. */
import type { Schema } from "../api/types";
import { facts, listed, locale, type MessageKey, t } from "../messages/text";
import { Panel } from "../ui/parts";

type Player = Schema<"PlayerReport">;

/** Why a word may have scored nothing. */
const STATUSES: Record<string, MessageKey> = {
  shared: "report.shared",
  teammate: "report.teammate",
  questionable: "report.questionable",
};

/** Each word counts only those who played a board that held it. */
export function MissedFocusWords({ players }: { players: Player[] }) {
  const found = players.flatMap(({ focus_found }) => focus_found);
  const missed = players.flatMap(({ focus_missed }) => focus_missed);
  const words = [...new Set([...missed, ...found])]
    .map((word) => {
      const among = (words: string[]) => words.filter((each) => each === word).length;
      return { word, count: among(missed), of: among(missed) + among(found) };
    })
    .sort((a, b) => b.count - a.count || a.word.localeCompare(b.word, locale()));
  if (!words.length) return null;
  return (
    <Panel title={t("report.missedMost")}>
      <ul class="report-focus">
        {words.map(({ word, count, of }) => (
          <li key={word}>
            <b>{word}</b>
            <span class="report-bar" style={{ "--share": `${(100 * count) / of}%` }} />
            <span class="count">{t("report.missedBy", { count, of })}</span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export function Players({ players }: { players: Player[] }) {
  const byName = [...players].sort((a, b) =>
    a.name.localeCompare(b.name, locale(), { numeric: true }),
  );
  return (
    <Panel title={t("report.who")}>
      <ul class="report-players">
        {byName.map((player) => (
          <PlayerEntry key={player.id} player={player} />
        ))}
      </ul>
    </Panel>
  );
}

function PlayerEntry({ player }: { player: Player }) {
  const { name, team, rounds, points, words, focus_found, focus_missed } = player;
  const of = focus_found.length + focus_missed.length;
  const spelled = (test: (word: Player["words"][number]) => boolean) =>
    words.filter(test).map(({ word }) => word);
  return (
    <li>
      <div class="panel-head">
        <h3 dir="auto">{name}</h3>
        <p class="hint">
          {facts(
            team,
            t("results.points", { count: points }),
            t("play.words", { count: words.length }),
            t("report.rounds", { count: rounds }),
            of > 0 && t("report.focusFound", { count: focus_found.length, of }),
          )}
        </p>
      </div>
      <dl>
        <Words label={t("report.missed")} words={focus_missed} class="report-missed" />
        <Words label={t("report.found")} words={focus_found} class="report-found" />
        <Words label={t("report.scored")} words={spelled((word) => word.points > 0)} />
        {Object.entries(STATUSES).map(([status, label]) => (
          <Words
            key={status}
            label={t(label)}
            words={spelled((word) => word.status === status && !word.points)}
          />
        ))}
      </dl>
    </li>
  );
}

function Words({ label, words, ...props }: { label: string; words: string[]; class?: string }) {
  if (!words.length) return null;
  return (
    <div class={props.class}>
      <dt>{label}</dt>
      <dd>{listed([...new Set(words)])}</dd>
    </div>
  );
}
