/** What a group plays: its contests and its channels. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { readLanguages } from "../api/languages.ts";
import { t } from "../messages/text.ts";
import type { Page } from "../record/use-pages.ts";
import { openCreateChannel } from "../setup/create-dialog.tsx";
import { useQuery, useReloading } from "../state/query.ts";
import { isGuest, player } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { Icon } from "../ui/icon.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Panel } from "../ui/parts.tsx";
import { openContestForm, REPEATS } from "./contest-form.tsx";
import { ContestRow } from "./contest-row.tsx";
import { type Contest, contestants, isOwner, pathOf, type Shown } from "./model.ts";
import { CalendarDialog } from "./settings.tsx";

const CHANNEL_POLL_MS = 10_000;

export interface Calendar {
  open: Contest[];
  upcoming: Contest[];
  /** The latest first. */
  closed: Page<Contest>;
}

export function CalendarTab({ calendar, ...shown }: Shown & { calendar: Calendar }) {
  const { group, reload } = shown;
  const { open, upcoming } = calendar;
  // Once older ones have been asked for, the list stays as it is while the page is read again.
  const [grown, setGrown] = useState<Page<Contest>>();
  const closed = grown ?? calendar.closed;
  const expected = contestants(shown);

  async function readOlder(after: string) {
    const query = { state: "closed", after } as const;
    const page = await api.get("/v1/groups/{group_id}/contests", { path: pathOf(group), query });
    setGrown({ items: [...closed.items, ...page.items], next: page.next });
  }

  function noteOf({ state, kind, played, repeat }: Contest) {
    const repeats = repeat && REPEATS[repeat];
    if (state === "upcoming" || (kind === "live" && state === "open")) return repeats && t(repeats);
    if (state === "closed") return t("channels.playerCount", { count: played.length });
    const done = expected.filter(({ id }) => played.includes(id)).length;
    return t("contests.tally", { done, all: expected.length });
  }

  const rows = (contests: Contest[]) => (
    <ul>
      {contests.map((contest) => (
        <ContestRow
          key={contest.id}
          contest={contest}
          reload={reload}
          zone={group.time_zone}
          note={noteOf(contest) || false}
          watching={group.kind === "class" && isOwner(group)}
        />
      ))}
    </ul>
  );

  return (
    <div class="group-columns">
      <div class="sheets">
        <Panel title={t("contests.openNow")}>
          {open.length ? rows(open) : <p class="hint">{t("contests.noneOpen")}</p>}
          {isOwner(group) && (
            <Button
              icon="plus"
              look={open.length ? "" : "primary"}
              onClick={() => openContestForm(group, reload)}
            >
              {group.kind === "class" ? t("contests.newInClass") : t("contests.new")}
            </Button>
          )}
        </Panel>
        {upcoming.length > 0 && <Panel title={t("contests.upcoming")}>{rows(upcoming)}</Panel>}
        {closed.items.length > 0 && (
          <Panel title={t("contests.results")}>
            {rows(closed.items)}
            {closed.next && (
              <Button onClick={() => readOlder(closed.next ?? "").catch(notifyOf)}>
                {t("record.older")}
              </Button>
            )}
          </Panel>
        )}
      </div>
      <div class="sheets">
        <Channels {...shown} />
        <Button icon="calendar" onClick={() => openDialog(<CalendarDialog group={group} />)}>
          {t("group.remind")}
        </Button>
        {player.value && isGuest(player.value) && <p class="hint">{t("group.guestHint")}</p>}
      </div>
    </div>
  );
}

function Channels({ group }: Shown) {
  const { data, error, reload } = useQuery(
    (signal) => api.get("/v1/channels", { query: { group: group.id, limit: 100 }, signal }),
    [],
  );
  useReloading(reload, CHANNEL_POLL_MS);
  return (
    <Panel title={t("channels.page")}>
      {data?.items.length ? (
        <ul>
          {data.items.map(({ id, name, hosting, player_count: count }) => (
            <li key={id}>
              <a
                class="played"
                href={hosting && group.kind === "class" ? `#/watch/${id}` : `#/channel/${id}`}
              >
                <span>
                  <strong dir="auto">{name}</strong>{" "}
                  <small>
                    {count ? t("channels.playerCount", { count }) : t("channels.noPlayers")}
                  </small>
                </span>
                <Icon name="right" />
              </a>
            </li>
          ))}
        </ul>
      ) : (
        <p class="hint">{t("group.channelsHint")}</p>
      )}
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
      {isOwner(group) && (
        <Button icon="plus" onClick={async () => openCreateChannel(await readLanguages(), group)}>
          {t("hosting.new")}
        </Button>
      )}
    </Panel>
  );
}
