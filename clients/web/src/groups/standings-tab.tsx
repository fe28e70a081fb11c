import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { playerId } from "../state/session.ts";
import { Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { Panel, Person, Table } from "../ui/parts.tsx";
import { useDates } from "./dates.tsx";
import { pathOf, type Roster } from "./model.ts";

export function StandingsTab({ group }: Roster) {
  const { dates: query, fields, revision } = useDates(group, "all");
  const { data, error } = useQuery(
    (signal) => api.get("/v1/groups/{group_id}/standings", { path: pathOf(group), query, signal }),
    [],
    { revision, refresh: "onReturn" },
  );
  const rows = error ? undefined : data?.items;
  return (
    <Panel title={t("results.standings")} note={t("group.standingsHint")}>
      <div class="field-row filters">{fields}</div>
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
      {rows?.some(({ played }) => played) ? (
        <Table
          label={t("results.standings")}
          headings={[
            t("results.rankColumn"),
            t("results.playerColumn"),
            t("group.playedColumn"),
            t("group.winsColumn"),
            t("results.pointsColumn"),
          ]}
          rows={rows.map((row) => ({
            key: row.id,
            mine: row.id === playerId.value,
            cells: [row.rank, <Person who={row} />, row.played, row.wins, row.points],
          }))}
        />
      ) : (
        rows && <p class="empty">{t("group.noStandings")}</p>
      )}
    </Panel>
  );
}
