/** A group's page. */
import { hasCode } from "@quince/client";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { foreignName, useLanguages } from "../api/languages.ts";
import { facts, t } from "../messages/text.ts";
import { useQuery, useReloading } from "../state/query.ts";
import { rewriteRoute } from "../state/route.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { type Choices, Segments } from "../ui/fields.tsx";
import { Banner } from "../ui/parts.tsx";
import { Pending, Trouble, usePageTitle } from "../ui/screen.tsx";
import { AddPupils } from "./add-pupils.tsx";
import { type Calendar, CalendarTab } from "./calendar-tab.tsx";
import { CardsBanner } from "./cards-screen.tsx";
import { MembersTab } from "./members-tab.tsx";
import { isHomework, isOwner, kindOf, readRoster, type Shown } from "./model.ts";
import { ProgressTab } from "./progress-tab.tsx";
import { InviteDialog, SettingsDialog } from "./settings.tsx";
import { StandingsTab } from "./standings-tab.tsx";
import { placeOf } from "./times.ts";

/** As many as a group may have. */
const MOST_UNCLOSED = 100;
const LATEST_CLOSED = 7;

async function readGroup(id: string, signal: AbortSignal) {
  const list = (state: "open" | "upcoming" | "closed", limit: number) =>
    api.get("/v1/groups/{group_id}/contests", {
      path: { group_id: id },
      query: { state, limit },
      signal,
    });
  const [roster, open, upcoming, closed] = await Promise.all([
    readRoster(id, signal),
    list("open", MOST_UNCLOSED),
    list("upcoming", MOST_UNCLOSED),
    list("closed", LATEST_CLOSED),
  ]);
  const calendar: Calendar = {
    open: open.items.sort((a, b) => Date.parse(a.due_at) - Date.parse(b.due_at)),
    upcoming: upcoming.items.reverse(),
    closed,
  };
  return { ...roster, calendar };
}

export function GroupScreen({ id, tab }: { id: string; tab: string }) {
  const { data, error, reload } = useQuery((signal) => readGroup(id, signal), []);
  useReloading(reload);
  if (hasCode(error, "not_found"))
    return <Trouble title={t("errors.nothingHere")} text={t("group.notYours")} />;
  return data ? <GroupPage {...data} reload={reload} first={tab} /> : <Pending error={error} />;
}

function GroupPage({ calendar, first, ...shown }: Shown & { calendar: Calendar; first: string }) {
  const { group, members } = shown;
  usePageTitle(group.name);
  const languages = useLanguages();
  const [tab, setTab] = useState(first);
  const homework = [...calendar.open, ...calendar.closed.items].filter(isHomework);
  const tabs: Choices<string> = [
    ["", t("group.contests")],
    ["standings", t("results.standings")],
    ["members", t("group.members")],
  ];
  if (group.family_safe || homework.length || first === "progress")
    tabs.push(["progress", t("progress.title")]);
  const invite = () => openDialog(<InviteDialog group={group} />);

  function open(next: string) {
    setTab(next);
    rewriteRoute(`/group/${group.id}${next && "/"}${next}`);
  }

  return (
    <div class="page group">
      <div class="page-head">
        <div>
          <LinkButton to="/groups" icon="left" look="quiet small back">
            {t("front.groups")}
          </LinkButton>
          <h1 dir="auto">{group.name}</h1>
          <p class="hint">
            {facts(
              kindOf(group),
              languages && foreignName(group.language),
              t("group.memberCount", { count: members.length }),
              t("group.clock", { place: placeOf(group.time_zone) }),
            )}
          </p>
        </div>
        {isOwner(group) && (
          <div class="actions">
            <Button icon="invite" onClick={invite}>
              {t("channels.invite")}
            </Button>
            <Button icon="options" onClick={() => openDialog(<SettingsDialog {...shown} />)}>
              {t("group.settings")}
            </Button>
          </div>
        )}
      </div>
      {members.length === 1 &&
        (group.kind === "class" ? (
          <Banner text={t("group.noPupils")}>
            <Button look="primary" onClick={() => openDialog(<AddPupils {...shown} />)}>
              {t("cards.pasteNames")}
            </Button>
          </Banner>
        ) : (
          <Banner text={t("group.alone")}>
            <Button look="primary" onClick={invite}>
              {t("group.sendLink")}
            </Button>
          </Banner>
        ))}
      {isOwner(group) && <CardsBanner {...shown} />}
      <Segments
        class="tabs"
        name="tab"
        label={t("group.part")}
        choices={tabs}
        value={tab}
        onChange={open}
      />
      {tab === "" && <CalendarTab {...shown} calendar={calendar} />}
      {tab === "standings" && <StandingsTab {...shown} />}
      {tab === "members" && <MembersTab {...shown} />}
      {tab === "progress" && <ProgressTab {...shown} homework={homework} />}
    </div>
  );
}
