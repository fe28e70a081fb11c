/** A channel as a whole room sees it. It takes no seat. */
import { useState } from "preact/hooks";
import { api, reachable } from "../api/client";
import type { Channel, LiveChannel } from "../api/types";
import { type ChannelState, followChannel, isMine, pathOf } from "../channels/channel-state";
import { ChannelPending } from "../channels/closed";
import { countdownToStart } from "../channels/countdown";
import { t } from "../messages/text";
import { onReturn, useAbortable, useOnChange } from "../state/hooks";
import { useQuery } from "../state/query";
import { Button } from "../ui/button";
import { closeDialogs } from "../ui/dialog";
import { messageOf } from "../ui/format";
import { usePageTitle } from "../ui/screen";
import { TYPED_ADDRESS } from "../ui/share";
import { Timer } from "../ui/timer";
import { Controls } from "./controls";
import { Gathering } from "./gathering";
import { Playing } from "./playing";
import { Podium } from "./podium";
import { Counting, Review } from "./review";

/**
 * A code lasts two hours, and asking again gives the same one two more. It is asked for this often
 * because the page's clock may stand still while a laptop sleeps.
 */
const RENEW_MS = 60_000;

const isGathering = ({ phase }: Channel) => phase === "idle" || phase === "waiting";

export function ProjectorScreen({ id }: { id: string }) {
  const { data: state, error } = useQuery((signal) => followChannel(id, signal), [id]);
  const failure = error ?? state?.failure.value;
  if (state && !failure) return <Projector state={state} />;
  return <ChannelPending id={id} error={failure} name={state?.channel.value.name} />;
}

function Projector({ state }: { state: ChannelState }) {
  const channel = state.channel.value;
  const { data: code, error: codeError } = useJoinCode(channel, state.removals.value);
  const [joining, setJoining] = useState(false);
  const [refusal, setRefusal] = useState<unknown>(undefined);
  usePageTitle(channel.name);
  useWakeLock();
  // A question about one round must not be answered in the next.
  useOnChange(channel.phase, () => {
    closeDialogs();
    setRefusal(undefined);
    setJoining(false);
  });

  function footnote() {
    if (!reachable.value) return t("errors.reconnecting");
    if (refusal ?? codeError) return messageOf(refusal ?? codeError);
    if (channel.locked) return t("channels.locked");
    return (
      code &&
      !joining &&
      !isGathering(channel) &&
      t("projector.join", { address: TYPED_ADDRESS, code })
    );
  }

  return (
    <div class="projector">
      <header>
        <h1 dir="auto">{channel.name}</h1>
        <p class="projector-status">{!joining && statusOf(channel)}</p>
        {channel.phase !== "playing" && <Interval channel={channel} />}
      </header>
      <div class="projector-scene">
        {joining ? (
          <Gathering channel={channel} code={code} />
        ) : (
          <Scene state={state} code={code} />
        )}
      </div>
      <footer>
        <p role="status">{footnote()}</p>
        <Controls channel={channel} onError={setRefusal}>
          {["finished", "review"].includes(channel.phase) && (
            <Button look="quiet small" pressed={joining} onClick={() => setJoining(!joining)}>
              {t("projector.howToJoin")}
            </Button>
          )}
        </Controls>
      </footer>
    </div>
  );
}

function Scene({ state, code }: { state: ChannelState; code?: string }) {
  const channel = state.channel.value;
  const review = state.review.value;
  if (channel.phase === "finished") return <Podium state={state} />;
  if (review) {
    const results = review.results.value;
    return results ? (
      <Review state={state} results={results} />
    ) : (
      <Counting error={review.error.value} />
    );
  }
  if (channel.round && !isGathering(channel))
    return <Playing channel={channel} round={channel.round} />;
  return <Gathering channel={channel} code={code} />;
}

/** The time until the next round. */
function Interval({ channel }: { channel: LiveChannel }) {
  const { rules, deadline } = channel;
  const review = { caption: t("projector.nextIn"), seconds: rules.review_seconds, deadline };
  return <Timer {...(countdownToStart(channel) ?? review)} />;
}

function statusOf(channel: Channel) {
  const { phase, round, match } = channel;
  if (phase === "finished") return t("projector.final");
  if (!round || isGathering(channel)) return match && t("projector.rounds", { count: match.of });
  return round.match
    ? t("projector.roundOf", { number: round.match.round, of: round.match.of })
    : t("channels.round", { number: round.number });
}

/** Only the host has one, and only while the channel is not locked. */
function useJoinCode(channel: Channel, removals: number) {
  const wanted = isMine(channel) && !channel.locked;
  const code = useQuery(
    async (signal) => {
      if (!wanted) return undefined;
      const options = { path: pathOf(channel), retry: true, signal };
      return (await api.post("/v1/channels/{channel_id}/code", options)).code;
    },
    [wanted],
    { revision: removals },
  );
  useAbortable(
    (signal) => {
      const timer = setInterval(code.reload, RENEW_MS);
      signal.addEventListener("abort", () => clearInterval(timer));
    },
    [code.reload],
  );
  return code;
}

/** Keeps the display awake. Plain HTTP has no wake lock, and a hidden page loses its own. */
function useWakeLock() {
  useAbortable((signal) => {
    async function hold() {
      const lock = await navigator.wakeLock?.request().catch(() => undefined);
      const release = () => void lock?.release();
      if (signal.aborted) release();
      else signal.addEventListener("abort", release);
    }
    void hold();
    onReturn(() => void hold(), signal);
  }, []);
}
