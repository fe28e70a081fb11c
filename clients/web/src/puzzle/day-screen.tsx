import { api } from "../api/client.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { today } from "../state/time.ts";
import { Pending } from "../ui/screen.tsx";

/** Opens a day's puzzle. With no language or day, it is the player's own of today. */
export function DayScreen({ language, day }: { language: string; day: string }) {
  const { error } = useQuery(async (signal) => {
    const body = {
      preset: "puzzle" as const,
      language: language || undefined,
      day: day || today.value,
    };
    navigate(`/game/${(await api.post("/v1/games", { body, signal })).id}`, { replace: true });
  }, []);
  return <Pending error={error} />;
}
