/** A month of puzzles. Each day up to today opens its own. Sums are in UTC, where no day is short. */
import type { PuzzleDay, Schema } from "../api/types.ts";
import { locale, t } from "../messages/text.ts";
import { DAY_MS, dayOf, today } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { writtenDay } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { begunOn, dayRoute, monthOf, standingOf } from "./puzzles.tsx";

function monthAfter(month: string, steps: number) {
  const first = new Date(month);
  return monthOf(dayOf(first.setUTCMonth(first.getUTCMonth() + steps)));
}

/** Whole weeks, so the first and the last may hold days of other months. */
function weeksOf(month: string) {
  const region: Intl.Locale & { getWeekInfo?: () => { firstDay: number } } = new Intl.Locale(
    locale(),
  );
  // 1 is Monday, which serves where the browser does not know the region's.
  const firstWeekday = region.getWeekInfo?.().firstDay ?? 1;
  const first = new Date(month);
  const start = first.getTime() - ((first.getUTCDay() - firstWeekday + 7) % 7) * DAY_MS;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, at) => dayOf(start + (week * 7 + at) * DAY_MS)),
  );
  return weeks.filter((week) => week.some((day) => monthOf(day) === month));
}

interface Props {
  month: string;
  language: string;
  record?: Schema<"Calendar">;
  onTurn: (month: string) => void;
}

export function Calendar({ month, language, record, onTurn }: Props) {
  const weeks = weeksOf(month);
  const isLatest = month >= monthOf(today.value);
  return (
    <section class="panel calendar" aria-label={t("puzzle.calendar")}>
      <div class="calendar-head">
        <Button icon="left" look="quiet bare" onClick={() => onTurn(monthAfter(month, -1))}>
          {t("puzzle.previousMonth")}
        </Button>
        <h2 aria-live="polite">{writtenDay(month, { month: "long", year: "numeric" })}</h2>
        {/* A button that is really disabled drops the focus. */}
        <Button
          icon="right"
          look="quiet bare"
          aria-disabled={isLatest}
          onClick={() => isLatest || onTurn(monthAfter(month, 1))}
        >
          {t("puzzle.nextMonth")}
        </Button>
      </div>
      <table>
        <thead>
          <tr>
            {weeks[0]?.map((day) => (
              <th key={day} scope="col">
                {writtenDay(day, { weekday: "short" })}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {weeks.map((week) => (
            <tr key={week[0]}>
              {week.map((day) => (
                <td key={day}>
                  {monthOf(day) === month && (
                    <Day day={day} language={language} begun={begunOn(record, day)} />
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="hint">{t("puzzle.calendarHint")}</p>
    </section>
  );
}

function Day({ day, language, begun }: { day: string; language: string; begun?: PuzzleDay }) {
  const number = Number(day.slice(-2));
  if (day > today.value && !begun) return <span class="day">{number}</span>;
  const over = begun?.state === "finished";
  const label = t("puzzle.dayState", {
    day: writtenDay(day, { dateStyle: "long" }),
    state: standingOf(begun),
  });
  return (
    <a
      class="day"
      href={begun ? `#/game/${begun.game}` : `#${dayRoute(language, day)}`}
      title={label}
      aria-label={label}
      aria-current={day === today.value ? "date" : undefined}
      data-state={begun && (begun.solved ? "solved" : over ? "ended" : "begun")}
      style={begun && { "--share": begun.found / begun.of }}
    >
      {number}
      {over && <Icon name={begun.solved ? "enter" : "flag"} />}
    </a>
  );
}
