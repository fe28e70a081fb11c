/** After a match: its first three, and those just behind. */
import { api } from "../api/client";
import type { ChannelState } from "../channels/channel-state";
import { facts, t } from "../messages/text";
import { Note } from "./card";
import { type Place, usePlaces } from "./places";
import { Counting } from "./review";

const STEPS = [1, 2, 3];
const NAMES_ON_A_STEP = 4;
const RUNNERS_UP = 3;

export function Podium({ state }: { state: ChannelState }) {
  async function lastMatch(signal: AbortSignal) {
    const options = { path: state.path, query: { limit: 1 }, retry: true, signal };
    return (await api.get("/v1/channels/{channel_id}/matches", options)).items[0];
  }
  const { places, error } = usePlaces(state, lastMatch, state.pointsRevision.value);
  if (!places) return <Counting error={error} />;
  const scored = places.filter(({ points }) => points > 0);
  if (!scored.length) return <p class="projector-big">{t("results.nobodyScored")}</p>;
  const runnersUp = scored
    .filter(({ rank }) => rank > STEPS.length)
    .slice(0, RUNNERS_UP)
    .map(({ rank, name, points }) => t("projector.runnerUp", { rank, name, count: points }));
  return (
    <div class="projector-podium">
      <ul aria-label={t("projector.podium")}>
        {STEPS.map((step) => (
          <Step key={step} places={scored.filter(({ rank }) => rank === step)} />
        ))}
      </ul>
      <Note>{facts(...runnersUp)}</Note>
    </div>
  );
}

/** All its places have the same rank. */
function Step({ places }: { places: Place[] }) {
  const [first] = places;
  if (!first) return null;
  const named = places.slice(0, NAMES_ON_A_STEP);
  const more = places.length - named.length;
  const letters = Math.max(...named.map(({ name }) => name.length));
  return (
    <li data-rank={first.rank}>
      <div class="projector-winners" style={{ "--rows": named.length, "--letters": letters }}>
        {named.map(({ id, name }) => (
          <bdi key={id ?? name}>{name}</bdi>
        ))}
      </div>
      {more > 0 && <Note>{t("projector.more", { count: more })}</Note>}
      <p class="projector-step">
        <b>{first.rank}</b>
        {t("results.points", { count: first.points })}
      </p>
    </li>
  );
}
