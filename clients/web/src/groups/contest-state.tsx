/** One contest with its group, kept fresh, and who has played it. */
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { useQuery, useReloading } from "../state/query.ts";
import { Panel } from "../ui/parts.tsx";
import { type Contest, contestants, type Member, readRoster, type Roster } from "./model.ts";

/** The last to play is waiting for the results, which come a moment later. */
const CLOSING_POLL_MS = 2000;
const POLL_MS = 15_000;

export type ContestInGroup = Roster & { contest: Contest };

/** It is read again at once when `revision` changes. */
export function useContest(id: string, revision?: unknown) {
  const { data, error, reload } = useQuery(
    async (signal): Promise<ContestInGroup> => {
      const path = { contest_id: id };
      const contest = await api.get("/v1/contests/{contest_id}", { path, signal });
      return { contest, ...(await readRoster(contest.group, signal)) };
    },
    [id],
    { revision },
  );
  const pace = data && isAboutToClose(data) ? CLOSING_POLL_MS : POLL_MS;
  useReloading(reload, data?.contest.state === "closed" ? null : pace);
  return { data, error, reload };
}

function isAboutToClose({ contest: { played, rules }, ...roster }: ContestInGroup) {
  const isNobodyLeft = contestants(roster).every(({ id }) => played.includes(id));
  return isNobodyLeft && played.length > 1 && rules.goal !== "focus";
}

/** A bar of how many have played, and their names by how far they are. */
export function Turnout({ contest, brief, ...roster }: ContestInGroup & { brief?: boolean }) {
  const expected = contestants(roster);
  const done = expected.filter(({ id }) => contest.played.includes(id));
  const rest = expected.filter((member) => !done.includes(member));
  const begun = rest.filter(({ id }) => contest.started.includes(id));
  const names = (label: string, people: Member[], look = "") =>
    people.length > 0 && (
      <div class="turnout">
        <span class="count">{label}</span>
        <ul class="tags" aria-label={label}>
          {people.map(({ id, name }) => (
            <li key={id} class={`tag ${look}`} dir="auto">
              {name}
            </li>
          ))}
        </ul>
      </div>
    );
  return (
    <>
      <p class="gauge" style={{ "--share": done.length / (expected.length || 1) }}>
        {t("contests.tally", { done: done.length, all: expected.length })}
      </p>
      {!brief && names(t("contests.played"), done, "done")}
      {names(t("contests.begun"), begun)}
      {names(
        contest.state === "closed" ? t("contests.absent") : t("contests.notYet"),
        rest.filter((member) => !begun.includes(member)),
      )}
    </>
  );
}

export function TurnoutPanel(props: ContestInGroup) {
  return (
    <Panel title={t("contests.whoPlayed")}>
      <Turnout {...props} />
    </Panel>
  );
}
