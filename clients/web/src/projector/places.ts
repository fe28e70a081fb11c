import { api } from "../api/client";
import type { ChannelState } from "../channels/channel-state";
import { tellApart } from "../channels/names";
import { useQuery } from "../state/query";

/** Of a player or a team. */
export interface Place {
  id?: string;
  name: string;
  rank: number;
  points: number;
}

type Match = { number: number } | null | undefined;

/** The standings of a match, or with none the running totals. They are read again for each revision. */
export function usePlaces(
  { path, people }: ChannelState,
  findMatch: (signal: AbortSignal) => Match | Promise<Match>,
  revision: unknown,
): { places?: Place[]; error: unknown } {
  const { data, error } = useQuery(
    async (signal) => {
      const query = { match: (await findMatch(signal))?.number, limit: 500 };
      return api.get("/v1/channels/{channel_id}/standings", { path, query, retry: true, signal });
    },
    [path],
    { revision },
  );
  if (!data) return { error };
  const { items, teams } = data;
  return {
    places: teams.length ? teams : items.map(tellApart([...people.value, ...items])),
    error,
  };
}
