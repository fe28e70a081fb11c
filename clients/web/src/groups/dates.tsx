/** Choosing a range of a group's own dates. */
import { useState } from "preact/hooks";
import { t } from "../messages/text.ts";
import { Field, Menu } from "../ui/fields.tsx";
import type { Group } from "./model.ts";
import { addDays, todayIn } from "./times.ts";

type Span = "week" | "month" | "lastMonth" | "term" | "all" | "own";
/** Both days are within it. */
export interface Dates {
  from?: string;
  to?: string;
}

const TERM_WEEKS = 12;
const [FIRST_DAY, LAST_DAY] = ["2000-01-01", "2999-12-31"];

function datesOf(span: Exclude<Span, "own">, today: string): Dates {
  const monday = addDays(today, -((new Date(today).getUTCDay() + 6) % 7));
  const firstOf = (day: string) => `${day.slice(0, 7)}-01`;
  const lastMonthEnd = addDays(firstOf(today), -1);
  return {
    week: { from: monday },
    month: { from: firstOf(today) },
    lastMonth: { from: firstOf(lastMonthEnd), to: lastMonthEnd },
    term: { from: addDays(monday, -7 * (TERM_WEEKS - 1)) },
    all: {},
  }[span];
}

/** The chosen dates, and the fields that choose them. */
export function useDates({ time_zone }: Group, first: Span) {
  const [span, setSpan] = useState(first);
  const [own, setOwn] = useState<Dates>({});
  // A year that is half typed is a date too.
  const whole = (day = "") =>
    day >= FIRST_DAY && day.length === LAST_DAY.length ? day : undefined;
  const dates =
    span === "own"
      ? { from: whole(own.from), to: whole(own.to) }
      : datesOf(span, todayIn(time_zone));

  const day = (end: keyof Dates, label: string) => (
    <Field label={label}>
      <input
        type="date"
        min={FIRST_DAY}
        max={LAST_DAY}
        defaultValue={own[end]}
        onChange={({ currentTarget }) => setOwn({ ...own, [end]: currentTarget.value })}
      />
    </Field>
  );
  const fields = (
    <>
      <Menu<Span>
        label={t("progress.dates")}
        choices={[
          ["week", t("progress.thisWeek")],
          ["month", t("progress.thisMonth")],
          ["lastMonth", t("progress.lastMonth")],
          ["term", t("progress.lastWeeks", { count: TERM_WEEKS })],
          ["all", t("progress.allTime")],
          ["own", t("progress.chooseDates")],
        ]}
        value={span}
        onChange={(next) => {
          setOwn(dates);
          setSpan(next);
        }}
      />
      {span === "own" && day("from", t("progress.from"))}
      {span === "own" && day("to", t("progress.to"))}
    </>
  );
  return { dates, fields, revision: `${dates.from} ${dates.to}` };
}
