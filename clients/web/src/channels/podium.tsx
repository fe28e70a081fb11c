/** The end of a match: who won it, over its standings and the way to all that came before. */
import { t } from "../messages/text.ts";
import { useOnChange } from "../state/hooks.ts";
import { playerId } from "../state/session.ts";
import { useAnnouncement } from "../ui/notices.tsx";
import { Panel } from "../ui/parts.tsx";
import { play } from "../ui/sounds.ts";
import type { ChannelState } from "./channel-state.ts";
import { RoundsPanel } from "./past-rounds.tsx";
import { Roster } from "./roster.tsx";
import { SeasonTable, type Standings, useSeason } from "./season.tsx";

const STEPS = [1, 2, 3];
/** Of those who share a step. The standings below it have the rest. */
const MOST_NAMED = 4;
const CONFETTI = 24;

export function PodiumScene({ state }: { state: ChannelState }) {
  const season = useSeason(state);
  const { standings } = season;
  useAnnouncement(standings && verdict(standings));
  useOnChange(Boolean(standings), () => {
    if (standings && onStep(standings, 1).some(({ mine }) => mine)) play("win");
  });
  return (
    <div class="finale">
      {standings && <Podium key={standings.match} standings={standings} />}
      <Panel title={t("results.standings")}>
        <SeasonTable season={season} />
      </Panel>
      <div class="side">
        <RoundsPanel state={state} />
        <Roster state={state} />
      </div>
    </div>
  );
}

/** The teams if there are any, or else the players. One's own comes first. */
function onStep({ players, teams }: Standings, step: number) {
  const me = players.find(({ id }) => id === playerId.value);
  const all = teams.length
    ? teams.map((team) => ({ ...team, mine: team.name === me?.team }))
    : players.map((player) => ({ ...player, mine: player === me }));
  return all
    .filter(({ rank, points }) => rank === step && points > 0)
    .sort((a, b) => Number(b.mine) - Number(a.mine));
}

function verdict(standings: Standings) {
  const first = onStep(standings, 1);
  if (!first[0]) return t("results.nobodyScored");
  const { name, points: count, mine } = first[0];
  if (first.length > MOST_NAMED) return t("results.tie", { count });
  if (first.length > 1) return t("groups.shareFirst", { names: first.map((each) => each.name) });
  if (!standings.match) return t("groups.leadsSeason", { name });
  return mine && !standings.teams.length
    ? t("groups.youWinMatch")
    : t("groups.winsMatch", { name });
}

function Podium({ standings }: { standings: Standings }) {
  const steps = STEPS.flatMap((rank) => {
    const here = onStep(standings, rank);
    if (!here[0]) return [];
    const more = here.length - MOST_NAMED;
    return (
      <li key={rank} data-rank={rank}>
        <div class="names">
          {here.slice(0, MOST_NAMED).map(({ name }) => (
            <bdi key={name}>{name}</bdi>
          ))}
          {more > 0 && <span class="count">{t("groups.more", { count: more })}</span>}
        </div>
        <div class="block">
          <strong>{rank}</strong>
          <span>{t("results.points", { count: here[0].points })}</span>
        </div>
      </li>
    );
  });
  const { match } = standings;
  return (
    <section class="panel podium" aria-label={t("groups.podium")}>
      {steps.length > 0 && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, at) => (
            <i
              key={at}
              style={{ "--across": (at + 0.5) / CONFETTI, "--late": ((at * 7) % 11) / 11 }}
            />
          ))}
        </div>
      )}
      <p class="count">{match ? t("groups.match", { number: match }) : t("groups.season")}</p>
      <h2 dir="auto">{verdict(standings)}</h2>
      {steps.length > 0 && <ol>{steps}</ol>}
    </section>
  );
}
