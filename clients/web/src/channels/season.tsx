/** The standings of a channel's matches, and of its whole season. */
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { TeamRanking } from "../results/standings.tsx";
import { useQuery } from "../state/query.ts";
import { playerId } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Select } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { Capped, Person, Table } from "../ui/parts.tsx";
import type { ChannelState } from "./channel-state.ts";
import { tellApart } from "./names.ts";

/** In place of a match's number. */
export const SEASON = 0;

export interface Standings {
  match: number;
  players: Schema<"Standing">[];
  teams: Schema<"Team">[];
}

/** Keeps the standings of one match, or of the season, up to date. It begins with `first`, or else the current match. */
export function useSeason({ path, channel, people, pointsRevision }: ChannelState, first?: number) {
  const current = channel.peek().match;
  const [chosen, choose] = useState(first ?? (current?.round ? current.number : SEASON));
  const { data, error } = useQuery(
    async (signal) => {
      const options = { path, retry: true, signal };
      const standings: Standings = { match: chosen, players: [], teams: [] };
      let after: string | undefined;
      do {
        const query = { match: chosen || undefined, after };
        const page = await api.get("/v1/channels/{channel_id}/standings", { ...options, query });
        standings.players.push(...page.items);
        standings.teams = page.teams;
        after = page.next ?? undefined;
      } while (after);
      standings.players = standings.players.map(tellApart([...people.value, ...standings.players]));
      const { items } = await api.get("/v1/channels/{channel_id}/matches", options);
      return { standings, matches: items.map(({ number }) => number) };
    },
    [],
    { revision: `${chosen} ${pointsRevision.value}` },
  );
  return { ...data, chosen, choose, error };
}

export function SeasonTable({ season }: { season: ReturnType<typeof useSeason> }) {
  const { standings, matches = [], chosen, choose, error } = season;
  const headings = [t("results.rankColumn"), t("results.playerColumn"), t("results.pointsColumn")];
  const row = (each: Schema<"Standing">) => ({
    key: each.id,
    mine: each.id === playerId.value,
    cells: [
      each.rank,
      [<Person who={each} />, !each.seated && [" ", <span class="count">{t("groups.left")}</span>]],
      each.points,
    ],
  });
  return (
    <div class="season">
      {matches.length > 0 && (
        <Select
          class="picker"
          label={t("groups.pickMatch")}
          choices={[
            ...matches.map((number) => [number, t("groups.match", { number })] as const),
            [SEASON, t("groups.season")],
          ]}
          value={chosen}
          onChange={choose}
        />
      )}
      {Boolean(error) && <p class="problem">{messageOf(error)}</p>}
      {standings && <TeamRanking teams={standings.teams} />}
      {standings?.players.length ? (
        <Capped people={standings.players}>
          {(shown) => (
            <Table label={t("results.standings")} headings={headings} rows={shown.map(row)} />
          )}
        </Capped>
      ) : (
        !error && <p class="hint">{standings ? t("rounds.none") : t("shell.loading")}</p>
      )}
    </div>
  );
}

function StandingsDialog({ state }: { state: ChannelState }) {
  return (
    <Dialog title={t("results.standings")}>
      <SeasonTable season={useSeason(state)} />
    </Dialog>
  );
}

export function StandingsButton({ state }: { state: ChannelState }) {
  return (
    <div class="actions">
      <Button
        icon="trophy"
        look="small"
        onClick={() => openDialog(<StandingsDialog state={state} />)}
      >
        {t("results.standings")}
      </Button>
    </div>
  );
}
