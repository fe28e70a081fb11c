/** Who is in a channel, who runs it, and how it is set up. */
import { api } from "../api/client.ts";
import type { Channel, Seat } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { channelTags, isRace } from "../rules/describe.ts";
import { Button } from "../ui/button.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Capped, Panel, Person, Tags } from "../ui/parts.tsx";
import { isPlaying, PaceBanner } from "./banners.tsx";
import { type ChannelState, mySeat, pathOf } from "./channel-state.ts";
import { pointsByPlayer } from "./race.tsx";
import { StandingsButton } from "./season.tsx";

/** A class fits. */
const MOST_SEATS = 24;

export function Roster({ state }: { state: ChannelState }) {
  const [channel, moves] = [state.channel.value, state.moves.value];
  const { players, round, phase, teams, host_name: host } = channel;
  // While a race is on, everyone's points are known.
  const points = phase === "playing" && round && isRace(round.rules) && pointsByPlayer(round);
  const figure = (seat: Seat) => (points ? (points.get(seat.id) ?? 0) : seat.word_count);
  const most = Math.max(10, ...players.map(figure));
  const byTeam = [...players]
    .sort((a, b) => (points ? figure(b) - figure(a) : 0))
    .sort((a, b) => teams.indexOf(a.team ?? "") - teams.indexOf(b.team ?? ""));

  function row(seat: Seat) {
    const doing = seat.playing
      ? t(points ? "results.points" : "play.words", { count: figure(seat) })
      : t("channels.playsNext");
    const total = seat.total_points > 0 && t("channels.total", { count: seat.total_points });
    return (
      <li key={seat.id} style={{ "--share": round ? figure(seat) / most : 0 }}>
        <Person who={seat} />
        <span class="count">{facts(round ? doing : t("channels.ready"), total)}</span>
      </li>
    );
  }

  const seated = t("channels.seated", { count: players.length });
  return (
    <Panel
      title={t("channels.players")}
      note={facts(seated, host && t("channels.hostedBy", { host }))}
    >
      {isPlaying(channel) && <PaceBanner channel={channel} />}
      <Capped people={byTeam} most={MOST_SEATS}>
        {(seats) => <ul class="roster">{seats.map(row)}</ul>}
      </Capped>
      <TeamChoice channel={channel} />
      {moves.length > 0 && <p class="moves hint">{moves.join(" ")}</p>}
      {phase !== "finished" && <StandingsButton state={state} />}
      <div class="setup">
        <h3 class="count">{t("channels.nextRound")}</h3>
        <Tags items={channelTags(channel)} />
      </div>
    </Panel>
  );
}

/** A player changes their own team, between rounds. */
function TeamChoice({ channel }: { channel: Channel }) {
  const seat = mySeat(channel);
  if (!seat || !channel.teams.length || ["playing", "scoring"].includes(channel.phase)) return null;
  const path = { ...pathOf(channel), player_id: "me" };
  const move = (team: string) =>
    api.patch("/v1/channels/{channel_id}/players/{player_id}", {
      path,
      body: { team },
      retry: true,
    });
  return (
    <div class="actions" role="group" aria-label={t("groups.yourTeam")}>
      <span class="count">{t("groups.yourTeam")}</span>
      {channel.teams.map((team) => (
        <Button
          key={team}
          look="small"
          pressed={team === seat.team}
          onClick={() => move(team).catch(notifyOf)}
        >
          {team}
        </Button>
      ))}
    </div>
  );
}
