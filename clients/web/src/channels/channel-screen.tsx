/** A channel: its bar, over whichever scene its phase calls for. */
import { hasCode } from "@quince/client";
import { useRef } from "preact/hooks";
import { api } from "../api/client.ts";
import { foreignName } from "../api/languages.ts";
import type { Channel, LiveChannel } from "../api/types.ts";
import { standingChannel } from "../messages/names.ts";
import { facts, t } from "../messages/text.ts";
import { Room } from "../play/room.tsx";
import { useCurrentGame } from "../state/current-game.ts";
import { useAbortable } from "../state/hooks.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { Button } from "../ui/button.tsx";
import { closeDialogs, openDialog } from "../ui/dialog.tsx";
import { Pending } from "../ui/screen.tsx";
import type { Countdown } from "../ui/timer.tsx";
import { Banners, EarlierBanner } from "./banners.tsx";
import { type ChannelState, followChannel, isMine, mySeat } from "./channel-state.ts";
import { ChannelPending } from "./closed.tsx";
import { countdownToStart } from "./countdown.ts";
import { HostDialog } from "./host-dialog.tsx";
import { InviteDialog, inviteIfNew } from "./invitation.tsx";
import { RoundsDialog } from "./past-rounds.tsx";
import { PodiumScene } from "./podium.tsx";
import { EarlierScene, ReviewScene } from "./review-scene.tsx";
import { groupOf, PlayingScene, WaitingScene, WatchingScene } from "./scenes.tsx";
import { isGivenUp, keepSeatWhileHere, leave, takeSeat } from "./seat.ts";

interface Props {
  id: string;
  /** Without it the page takes no seat, which is how a teacher runs a class, but keeps one. */
  sit?: boolean;
  /** The round whose results to show. */
  round?: number;
}

export function ChannelScreen({ id, sit, round }: Props) {
  const { data: state, error } = useQuery(async (signal) => {
    if (sit && isGivenUp(id)) return void navigate(`/watch/${id}`, { replace: true });
    if (sit) await takeSeat(id, signal);
    const state = await followChannel(id, signal);
    keepSeatWhileHere(state, signal);
    return state;
  }, []);
  const failure = state?.failure.value;
  useAbortable(() => {
    const closedByMe = state && isMine(state.channel.value) && hasCode(failure, "not_found");
    if (closedByMe) navigate("/channels", { replace: true });
  }, [failure]);
  if (state && !failure) return <ChannelRoom state={state} round={round} />;
  return <ChannelPending id={id} error={failure ?? error} name={state?.channel.value.name} />;
}

/** Where a link with a channel's short code leads. */
export function CodeScreen({ code }: { code: string }) {
  const { error } = useQuery(async (signal) => {
    const { channel } = await api.get("/v1/codes/{code}", { path: { code }, signal });
    navigate(`/channel/${channel}`, { replace: true });
  }, []);
  return <Pending error={error} />;
}

function ChannelRoom({ state, round }: { state: ChannelState; round?: number }) {
  const channel = state.channel.value;
  const earlier = round === channel.round?.number ? undefined : round;
  const scene = useScene(state);
  useCurrentGame({
    name: channel.name,
    rules: (channel.phase === "playing" && channel.round?.rules) || channel.rules,
    solo: false,
    group: groupOf(channel),
    language: state.language,
  });
  useAbortable(
    (signal) => {
      clearTheWay(state, round, signal);
      inviteIfNew(state);
    },
    [state],
  );

  return (
    <Room
      title={channel.name}
      status={facts(
        earlier ? t("channels.roundResults", { number: earlier }) : statusOf(channel),
        !standingChannel(channel) && foreignName(channel.language),
      )}
      countdown={countdownToStart(channel) ?? countdownOf(channel)}
      notice={earlier ? <EarlierBanner channel={channel} /> : <Banners state={state} />}
      scene={earlier ? <EarlierScene key="earlier" state={state} number={earlier} /> : scene}
      actions={
        <>
          {isMine(channel) && (
            <Button
              icon="options"
              look="shrinks"
              onClick={() => openDialog(<HostDialog state={state} />)}
            >
              {t("hosting.title")}
            </Button>
          )}
          <Button
            icon="trophy"
            look="shrinks"
            onClick={() => openDialog(<RoundsDialog state={state} />)}
          >
            {t("rounds.title")}
          </Button>
          <Button
            icon="invite"
            look="shrinks"
            onClick={() => openDialog(<InviteDialog state={state} />)}
          >
            {t("channels.invite")}
          </Button>
          <Button icon="leave" look="shrinks" onClick={() => leave(channel)}>
            {t("channels.leave")}
          </Button>
        </>
      }
    />
  );
}

function useScene(state: ChannelState) {
  const channel = state.channel.value;
  const { round, phase, match } = channel;
  /** The round whose board has been on screen. It stays there while its results are read. */
  const seen = useRef(0);
  if (phase === "finished") return <PodiumScene key={`podium-${match?.number}`} state={state} />;
  if (!round || phase === "idle" || phase === "waiting")
    return <WaitingScene key="waiting" state={state} />;

  const review = state.review.value;
  const isRead = review && (review.results.value ?? review.error.value);
  if (review && (isRead || seen.current !== round.number)) {
    return (
      <ReviewScene
        key={`review-${round.number}`}
        state={state}
        review={review}
        number={round.number}
      />
    );
  }
  seen.current = round.number;
  return mySeat(channel)?.playing ? (
    <PlayingScene key={`playing-${round.number}`} state={state} round={round} />
  ) : (
    <WatchingScene key={`watching-${round.number}`} state={state} round={round} />
  );
}

/** Nothing hides a round that starts, and nobody keeps the controls of a host that they are not. */
function clearTheWay(state: ChannelState, shownRound: number | undefined, signal: AbortSignal) {
  let before = state.channel.value;
  const stop = state.channel.subscribe((channel) => {
    const started = channel.phase === "playing" && channel.round?.number !== before.round?.number;
    const plays = mySeat(channel)?.playing;
    // Someone with no words to find may finish the form that they are filling in.
    const inTheWay = started && (plays || !document.querySelector("dialog[open] form"));
    if (inTheWay || (isMine(before) && !isMine(channel))) closeDialogs();
    before = channel;
    if (started && plays && shownRound) navigate(`/channel/${channel.id}`);
  });
  signal.addEventListener("abort", stop);
}

function statusOf(channel: Channel) {
  const { phase, round, match } = channel;
  const number = round?.number ?? 0;
  if (match && phase === "finished") return t("groups.matchOver", { number: match.number });
  if (phase === "waiting") {
    const next =
      match && t("groups.roundOf", { round: (match.round % match.of) + 1, of: match.of });
    return facts(next, mySeat(channel) ? t("channels.getReady") : t("channels.toStart"));
  }
  if (match?.round && round) {
    return facts(
      t("groups.roundOf", { round: match.round, of: match.of }),
      phase === "scoring" && t("groups.scoring"),
      phase === "review" && t("groups.results"),
    );
  }
  if (phase === "playing") return t("channels.round", { number });
  if (phase === "scoring") return t("channels.roundScoring", { number });
  if (phase === "review") return t("channels.roundResults", { number });
  return t("channels.idle");
}

function countdownOf({ phase, round, rules, deadline, match }: LiveChannel): Countdown {
  if (phase === "playing" && round) {
    return { caption: t("play.timeLeft"), seconds: round.rules.round_seconds, deadline };
  }
  const caption = match && match.round >= match.of ? t("groups.podium") : t("channels.nextRound");
  return { caption, seconds: rules.review_seconds, deadline };
}
