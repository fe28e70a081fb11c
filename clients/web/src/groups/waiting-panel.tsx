/** On the title screen: boards to play, and results that have come in. */
import { t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/parts.tsx";
import { ContestRow } from "./contest-row.tsx";
import type { Contest } from "./model.ts";
import { isSeen, noteSeen } from "./seen-results.ts";

const MOST_UPCOMING = 2;
const MOST_RESULTS = 3;

export function WaitingPanel(props: { agenda: Contest[]; results: Contest[]; reload: () => void }) {
  const { agenda, results, reload } = props;
  const open = agenda.filter(({ state }) => state === "open");
  // Tomorrow's board would only get in the way of today's.
  const upcoming = agenda
    .filter(({ state }) => state === "upcoming")
    .filter(({ kind, group }) => kind === "live" || !open.some((each) => each.group === group))
    .sort((a, b) => Date.parse(a.opens_at) - Date.parse(b.opens_at));
  const unseen = results.filter(({ id }) => !isSeen(id));
  const shown = [...open, ...unseen.slice(0, MOST_RESULTS), ...upcoming.slice(0, MOST_UPCOMING)];
  if (!shown.length) return null;
  return (
    <Panel title={t("contests.waiting")} class="waiting">
      <ul>
        {shown.map((each) => (
          <ContestRow
            key={each.id}
            contest={each}
            reload={reload}
            note={each.group_name}
            isNews={unseen.includes(each)}
          />
        ))}
      </ul>
      {unseen.length > MOST_RESULTS && (
        <Button look="quiet small" onClick={() => noteSeen(...unseen.map(({ id }) => id))}>
          {t("contests.dismissResults", { count: unseen.length })}
        </Button>
      )}
    </Panel>
  );
}
