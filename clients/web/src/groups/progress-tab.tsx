/** How a class is doing with its words. A pupil sees the same of themselves alone. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { today } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { download } from "../ui/download.ts";
import { Menu, Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { notify, notifyOf } from "../ui/notices.tsx";
import { Panel } from "../ui/parts.tsx";
import { startPuzzle } from "../solo/games.ts";
import { Bars, type Progress, sumBy, unaided, WeekTable } from "./charts.tsx";
import { shortDay, usualTime } from "./contest-form.tsx";
import { Turnout } from "./contest-state.tsx";
import { type Dates, useDates } from "./dates.tsx";
import { type Contest, contestants, type Group, isOwner, pathOf, type Roster } from "./model.ts";
import { timeOf } from "./times.ts";

const MOST_HARD = 10;
const LATEST_HOMEWORK = 3;

export function ProgressTab({ homework, group, members }: Roster & { homework: Contest[] }) {
  const roster = { group, members };
  const { dates: query, fields, revision } = useDates(group, "term");
  const [pupil, setPupil] = useState("");
  const { data, error } = useQuery(
    (signal) => api.get("/v1/groups/{group_id}/progress", { path: pathOf(group), query, signal }),
    [],
    { revision, refresh: "onReturn" },
  );
  // A teacher who tries the homework is not part of how the class is doing.
  const pupils = contestants(roster).flatMap(
    ({ id }) => data?.items.find((row) => row.id === id) ?? [],
  );
  const rows = pupils.filter(({ id }) => !pupil || id === pupil);
  const weeks = sumBy(
    rows.flatMap(({ weeks }) => weeks),
    ({ week }) => week,
  ).sort(([a], [b]) => Date.parse(b) - Date.parse(a));

  return (
    <>
      {isOwner(group) && homework.length > 0 && (
        <Panel title={t("progress.whoHasDone")}>
          <div class="homework-list">
            {homework.slice(0, LATEST_HOMEWORK).map((contest) => (
              <div key={contest.id} class="sheet">
                <h3>
                  <a href={`#/contest/${contest.id}`} dir="auto">
                    {contest.name}
                  </a>{" "}
                  <span class="count">{timeOf(contest)}</span>
                </h3>
                <Turnout {...roster} contest={contest} brief />
              </div>
            ))}
          </div>
        </Panel>
      )}
      <div class="field-row filters">
        {fields}
        {isOwner(group) && (
          <>
            <Menu
              label={t("progress.of")}
              choices={[
                ["", t("progress.everyone")],
                ...pupils.map((it) => [it.id, it.name] as const),
              ]}
              value={pupil}
              onChange={setPupil}
            />
            <Button onClick={() => saveWorkbook(group, query).catch(notifyOf)}>
              {t("report.workbook")}
            </Button>
          </>
        )}
      </div>
      {error ? (
        <Problem>{messageOf(error)}</Problem>
      ) : weeks.length ? (
        <>
          <div class="group-columns even">
            <Panel title={t("progress.byWeek")} note={t("progress.measure")}>
              <Bars
                upright
                label={t("progress.byWeek")}
                bars={weeks.map(([week, tally]) => [shortDay(week), tally])}
              />
            </Panel>
            <Hardest group={group} rows={rows} />
          </div>
          {rows.length > 1 && (
            <Panel title={t("progress.eachPupil")} note={t("progress.measure")}>
              <WeekTable rows={rows} weeks={weeks.map(([week]) => week)} />
            </Panel>
          )}
        </>
      ) : (
        data && <p class="panel empty">{t("progress.empty")}</p>
      )}
    </>
  );
}

function Hardest({ group, rows }: { group: Group; rows: Progress[] }) {
  const hard = sumBy(
    rows.flatMap(({ words }) => words),
    ({ word }) => word,
  )
    .filter(([, tally]) => unaided(tally) < 1)
    .sort(([a, first], [b, second]) => unaided(first) - unaided(second) || (a < b ? -1 : 1))
    .slice(0, MOST_HARD);
  const focus_words = hard.map(([word]) => word);

  async function setAgain() {
    const due = usualTime("homework");
    const day = shortDay(due.slice(0, 10));
    const name = t("contests.dated", { name: t("progress.again"), day });
    const body = { name, focus_words, due_at: new Date(due).toISOString() };
    const { id } = await api.create("/v1/groups/{group_id}/contests", {
      path: pathOf(group),
      body,
    });
    navigate(`/contest/${id}`);
    notify(t("progress.isSet"));
  }
  const practise = () => startPuzzle({ preset: "homework", language: group.language, focus_words });

  return (
    <Panel title={t("progress.hardest")} note={t("progress.measure")}>
      {hard.length ? (
        <>
          <Bars label={t("progress.hardest")} bars={hard} />
          {isOwner(group) ? (
            <Button look="primary wordy" onClick={() => setAgain().catch(notifyOf)}>
              {t("progress.setAgain")}
            </Button>
          ) : (
            <Button look="primary wordy" onClick={practise}>
              {t("practice.start")}
            </Button>
          )}
        </>
      ) : (
        <p class="empty">{t("progress.noneHard")}</p>
      )}
    </Panel>
  );
}

/** A plain link could not carry the token. */
async function saveWorkbook(group: Group, query: Dates) {
  const path = pathOf(group);
  const file = await api.download("/v1/groups/{group_id}/progress.xlsx", { path, query });
  const name = t("progress.file", { name: group.name, day: today.value });
  download(`${name}.xlsx`, file, file.type);
}
