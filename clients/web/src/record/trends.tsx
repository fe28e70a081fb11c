/** The charts of a profile. Each is of one language's history, newest first, and needs two results. */
import { knowsCommon } from "../api/languages";
import type { Schema } from "../api/types";
import { percent, t } from "../messages/text";
import { Panel } from "../ui/parts";
import { LineChart } from "./line-chart";

/** Boards differ so much that one share says little, so the line is the mean of this many. */
const SMOOTHING = 5;

type Played = Schema<"Played">;

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

function fromTo(values: number[], write: (value: number) => string) {
  return t("record.fromTo", { first: write(values[0] ?? 0), last: write(values.at(-1) ?? 0) });
}

export function RatingChart({ history }: { history: Played[] }) {
  const points = history
    .flatMap(({ rating, ended_at }) => (rating === null ? [] : { value: rating, time: ended_at }))
    .reverse();
  if (points.length < 2) return null;
  const line = points.map(({ value }) => value);
  return (
    <Panel title={t("record.rating")} note={t("record.ratedRounds", { count: points.length })}>
      <LineChart
        points={points}
        line={line}
        step={50}
        write={String}
        summary={fromTo(line, String)}
      />
    </Panel>
  );
}

export function ShareChart({ history, language }: { history: Played[]; language: string }) {
  const points = history
    .filter(({ common_total }) => common_total)
    .map((each) => ({ value: (100 * each.common_found) / each.common_total, time: each.ended_at }))
    .reverse();
  if (points.length < 2) return null;
  const shares = points.map(({ value }) => value);
  const line = shares.map((_, at) => mean(shares.slice(Math.max(at + 1 - SMOOTHING, 0), at + 1)));
  const write = (hundredths: number) => percent(hundredths / 100);
  return (
    <Panel
      title={knowsCommon(language) ? t("record.commonFound") : t("record.allFound")}
      note={t("record.shareHint", { count: SMOOTHING })}
    >
      <LineChart
        points={points}
        line={line}
        step={10}
        write={write}
        summary={fromTo(shares, write)}
      />
    </Panel>
  );
}
