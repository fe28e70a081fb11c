/** The charts of progress. They are lists and tables, so a screen reader has every figure. */
import type { Schema } from "../api/types.ts";
import { percent, t } from "../messages/text.ts";
import { shortDay } from "./contest-form.tsx";

export type Progress = Schema<"MemberProgress">;
export type Tally = Pick<Schema<"WordProgress">, "met" | "found" | "hinted" | "unaided">;

/** As the workbook has it: the share of times that a word was found with no hint. */
export const unaided = (tally: Tally) => tally.unaided / tally.met;

/** Adds up the tallies that have the same key. */
export function sumBy<T extends Tally>(tallies: T[], keyOf: (tally: T) => string) {
  const sums = new Map<string, Tally>();
  for (const each of tallies) {
    const { met = 0, found = 0, hinted = 0, unaided: alone = 0 } = sums.get(keyOf(each)) ?? {};
    sums.set(keyOf(each), {
      met: met + each.met,
      found: found + each.found,
      hinted: hinted + each.hinted,
      unaided: alone + each.unaided,
    });
  }
  return [...sums];
}

const inWords = ({ met, found, hinted }: Tally) => t("progress.tally", { met, found, hinted });

/** A bar for each label. `upright` ones stand side by side, from the right. */
export function Bars(props: { label: string; bars: [string, Tally][]; upright?: boolean }) {
  return (
    <>
      <ul class={props.upright ? "bars upright" : "bars"} aria-label={props.label} tabIndex={0}>
        {props.bars.map(([label, tally], at) => (
          <li key={at} title={inWords(tally)}>
            <bdi>{label}</bdi>{" "}
            <span
              class="bar"
              style={{ "--alone": unaided(tally), "--found": tally.found / tally.met }}
            />
            <b>{percent(unaided(tally))}</b> <span class="unseen">{inWords(tally)}</span>
          </li>
        ))}
      </ul>
      <p class="hint bars-key" aria-hidden="true">
        <span>{t("progress.alone")}</span> <span>{t("progress.withHint")}</span>
      </p>
    </>
  );
}

/** A row for each pupil and a column for each week. */
export function WeekTable({ rows, weeks }: { rows: Progress[]; weeks: string[] }) {
  return (
    <div class="week-table" role="group" aria-label={t("progress.eachPupil")} tabIndex={0}>
      <table aria-label={t("progress.eachPupil")}>
        <thead>
          <tr>
            <th scope="col">{t("progress.weekOf")}</th>
            {weeks.map((week) => (
              <th key={week} scope="col">
                {shortDay(week)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ id, name, weeks: theirs }) => (
            <tr key={id}>
              <th scope="row" dir="auto">
                {name}
              </th>
              {weeks.map((week) => {
                const tally = theirs.find((each) => each.week === week);
                return tally ? (
                  <td key={week} title={inWords(tally)} style={{ "--alone": unaided(tally) }}>
                    {percent(unaided(tally))}
                  </td>
                ) : (
                  <td key={week}>
                    <span aria-hidden="true">–</span>
                    <span class="unseen">{t("contests.absent")}</span>
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
