/** The lines over a channel's scene. */
import type { Channel } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { recall, remember } from "../state/storage.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { weekdayAndTime } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";
import { Banner } from "../ui/parts.tsx";
import { type ChannelState, isMine, mySeat } from "./channel-state.ts";
import {
  changeChannel,
  isLastRound,
  ReportLink,
  StartButton,
  StopButton,
} from "./host-actions.tsx";
import { hostName } from "./news.ts";
import { sitDown } from "./seat.ts";

/** The wait to go back to in a channel that has not had one on this device. */
const USUAL_WAITS = { start_seconds: 10, review_seconds: 30 };

/** Whether the player has a board to play on. */
export function isPlaying(channel: Channel) {
  return ["playing", "scoring"].includes(channel.phase) && Boolean(mySeat(channel)?.playing);
}

export function Banners({ state }: { state: ChannelState }) {
  const channel = state.channel.value;
  // Nothing may move the board under a player's finger, so theirs is in the roster.
  if (isPlaying(channel)) return null;
  return (
    <>
      {!mySeat(channel) && <SeatBanner state={state} />}
      <PaceBanner channel={channel} />
    </>
  );
}

function SeatBanner({ state: { channel, removed, hadSeat } }: { state: ChannelState }) {
  if (removed.value) return <Banner text={t("channels.removed")} role="alert" />;
  if (isMine(channel.value) && !hadSeat.value) return null;
  return (
    <Banner text={hadSeat.value ? t("channels.seatLost") : t("channels.joinToPlay")}>
      <Button icon="plus" look="small" onClick={() => sitDown(channel.value)}>
        {t("channels.join")}
      </Button>
    </Banner>
  );
}

/** When the next round starts. The host can hold it, release it or start it. */
export function PaceBanner({ channel }: { channel: Channel }) {
  const { phase, rules, starts_at } = channel;
  const isLast = isLastRound(channel);
  const wait = ["idle", "waiting"].includes(phase) ? "start_seconds" : "review_seconds";
  const held = rules[wait] === null;

  if (starts_at && ["idle", "waiting", "finished"].includes(phase)) {
    return (
      <Banner key="planned" text={t("hosting.planned", { time: weekdayAndTime(starts_at) })}>
        {isMine(channel) && phase === "finished" && <ReportLink channel={channel} look="small" />}
        {isMine(channel) && phase !== "idle" && <StartButton channel={channel} />}
      </Banner>
    );
  }

  if (!isMine(channel)) {
    const host = hostName(channel);
    if (phase === "finished") return <Banner text={t("hosting.matchWaits", { host })} />;
    if (!held || (isLast && phase !== "review")) return null;
    return (
      <Banner
        text={isLast ? t("hosting.podiumWaits", { host }) : t("hosting.waitsForHost", { host })}
      />
    );
  }

  if (phase === "finished") {
    return (
      <Banner key="over" text={t("hosting.matchOver")}>
        <ReportLink channel={channel} look="small" />
        <StartButton channel={channel} />
      </Banner>
    );
  }

  // A host who plays has this in the Host dialog, away from their board.
  const stop = phase === "playing" && !isPlaying(channel) && (
    <StopButton channel={channel} look="small" />
  );
  if (isLast) {
    return (
      <Banner text={t("hosting.lastRound")}>
        {phase === "review" && <StartButton channel={channel} />}
        {stop}
      </Banner>
    );
  }

  function toggle() {
    const memory = `${wait}:${channel.id}`;
    if (!held) remember(memory, rules[wait]);
    const seconds = held ? recall(memory, USUAL_WAITS[wait]) : null;
    changeChannel(channel, { rules: { [wait]: seconds } }).catch(notifyOf);
  }
  const waits = phase === "waiting" ? t("hosting.pressStart") : t("hosting.waitsForYou");
  return (
    <Banner text={held ? waits : t("hosting.startsByItself")}>
      <Button look="small" onClick={toggle}>
        {held ? t("hosting.release") : t("hosting.hold")}
      </Button>
      {["waiting", "review"].includes(phase) && <StartButton channel={channel} />}
      {stop}
    </Banner>
  );
}

/** Over the results of an earlier round. */
export function EarlierBanner({ channel }: { channel: Channel }) {
  const { id, phase, round } = channel;
  const underWay = phase === "playing" && round;
  return (
    <Banner text={underWay ? t("rounds.underWay", { number: round.number }) : t("rounds.earlier")}>
      <LinkButton to={mySeat(channel) ? `/channel/${id}` : `/watch/${id}`} look="primary small">
        {t("rounds.back")}
      </LinkButton>
    </Banner>
  );
}
