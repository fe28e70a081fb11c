/** The numbers of a profile. */
import { knowsCommon } from "../api/languages";
import type { Schema } from "../api/types";
import { percent, t } from "../messages/text";
import { Panel } from "../ui/parts";

type Stats = Schema<"Stats">;

function Figure({ label, value, note }: { label: string; value: number | string; note?: string }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{t("record.number", { value })}</dd>
      {note && <dd class="hint">{note}</dd>}
    </div>
  );
}

/** The language is empty for all of them, which have no one rating. */
export function Highlights({ stats, language }: { stats: Stats; language: string }) {
  const { rating, streak, longest_streak, common_found: found, common_total: total } = stats;
  return (
    <dl class="highlights">
      {language && (
        <Figure
          label={t("record.rating")}
          value={String(rating?.value ?? "–")}
          note={
            rating?.provisional
              ? t("record.provisional")
              : t("record.ratedRounds", { count: rating?.rounds ?? 0 })
          }
        />
      )}
      <Figure
        label={t("record.streak")}
        value={streak}
        note={t("record.longestStreak", { days: longest_streak })}
      />
      <Figure
        label={knowsCommon(language) ? t("record.found") : t("record.allFound")}
        value={percent(total && found / total)}
        note={t("record.foundOf", { found, total })}
      />
    </dl>
  );
}

export function Tallies({ stats }: { stats: Stats }) {
  return (
    <>
      <Panel title={t("record.totals")}>
        <dl class="tallies">
          <Figure label={t("record.rounds")} value={stats.rounds} />
          <Figure label={t("record.wins")} value={stats.wins} />
          <Figure label={t("record.games")} value={stats.games} />
          <Figure label={t("record.words")} value={stats.words} />
          <Figure label={t("record.points")} value={stats.points} />
        </dl>
      </Panel>
      <Panel title={t("record.bests")}>
        <dl class="tallies">
          <Figure label={t("record.bestRound")} value={stats.best_round} />
          <Figure label={t("record.bestGame")} value={stats.best_game} />
          <Figure label={t("record.mostWords")} value={stats.most_words} />
        </dl>
      </Panel>
      {stats.best_words.length > 0 && (
        <Panel title={t("record.bestWords")} note={t("record.bestWordsHint")}>
          <ul class="best-words">
            {stats.best_words.map(({ word, points }, at) => (
              <li key={at}>
                <bdi>{word}</bdi> <small>{points}</small>
              </li>
            ))}
          </ul>
        </Panel>
      )}
    </>
  );
}
