import { api } from "../api/client.ts";
import { useQuery, useReloading } from "../state/query.ts";
import { loadGroups } from "./load.ts";

/** On the title screen: what the player's groups have for them. A failed read changes nothing. */
export function Waiting() {
  const { data, reload } = useQuery(async (signal) => {
    const [{ items: agenda }, { items: results }] = await Promise.all([
      api.get("/v1/me/agenda", { signal }),
      api.get("/v1/me/results", { signal }),
    ]);
    if (agenda.length + results.length) return { agenda, results, screens: await loadGroups() };
  }, []);
  useReloading(reload);
  return data ? <data.screens.WaitingPanel {...data} reload={reload} /> : null;
}
