/** The list of a channel's earlier rounds. */
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Dialog, useCloseDialog } from "../ui/dialog.tsx";
import { messageOf } from "../ui/format.ts";
import { Panel } from "../ui/parts.tsx";
import type { ChannelState } from "./channel-state.ts";
import { tellApart } from "./names.ts";
import { StandingsButton } from "./season.tsx";

const MOST_ROUNDS = 100;

function useRounds({ path, pastRevision, review }: ChannelState) {
  const query = { limit: MOST_ROUNDS };
  return useQuery(
    (signal) => api.get("/v1/channels/{channel_id}/rounds", { path, query, retry: true, signal }),
    [],
    { revision: review.value?.results.value ?? pastRevision.value },
  );
}

export function RoundsDialog({ state }: { state: ChannelState }) {
  const { data, error } = useRounds(state);
  return (
    <Dialog title={t("rounds.title")}>
      <StandingsButton state={state} />
      {data && <RoundList state={state} rounds={data.items} />}
      {Boolean(error) && <p class="problem">{messageOf(error)}</p>}
    </Dialog>
  );
}

/** For a channel that is waiting or finished. It is hidden until there is a round to open. */
export function RoundsPanel({ state }: { state: ChannelState }) {
  const rounds = useRounds(state).data?.items;
  if (!rounds?.length) return null;
  return (
    <Panel title={t("rounds.title")}>
      <RoundList state={state} rounds={rounds} />
    </Panel>
  );
}

function RoundList({ state, rounds }: { state: ChannelState; rounds: Schema<"PastRound">[] }) {
  // The round may be the one on screen, and then the address does not change.
  const close = useCloseDialog();
  if (!rounds.length) return <p class="hint">{t("rounds.none")}</p>;
  const apart = tellApart([...state.people.value, ...rounds.flatMap(({ winners }) => winners)]);
  return (
    <ul class="past-games rounds">
      {rounds.map(({ number, voided, winners }) => {
        const names = winners.map((winner) => apart(winner).name);
        const won = winners[0]
          ? t("rounds.wonBy", { names, count: winners[0].points })
          : t("results.nobodyScored");
        return (
          <li key={number}>
            <a href={`#/channel/${state.path.channel_id}/rounds/${number}`} onClick={() => close()}>
              <strong>{t("channels.round", { number })}</strong>{" "}
              <span class="count">{voided ? t("results.none") : won}</span>
            </a>
          </li>
        );
      })}
    </ul>
  );
}
