/** The few buttons with which one laptop runs a lesson. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import type { Channel } from "../api/types";
import { isMine, pathOf } from "../channels/channel-state";
import {
  EndMatchButton,
  finishMatch,
  isInMatch,
  isLastRound,
  NextMatchButton,
  ReportLink,
  startNow,
} from "../channels/host-actions";
import { t } from "../messages/text";
import { useAbortable } from "../state/hooks";
import { Button, LinkButton } from "../ui/button";
import { confirmDialog } from "../ui/dialog";

interface Props {
  channel: Channel;
  /** Gets what went wrong, or undefined when a new attempt begins. */
  onError: (error: unknown) => void;
}

export function Controls({ channel, onError, children }: Props & { children: ComponentChildren }) {
  const { id, phase } = channel;
  const canEndEarly = isInMatch(channel) && phase !== "playing" && !isLastRound(channel);
  return (
    <div class="actions">
      {isMine(channel) && <NextStep channel={channel} onError={onError} />}
      {children}
      {isMine(channel) && canEndEarly && <EndMatchButton channel={channel} look="quiet small" />}
      {isMine(channel) && phase === "finished" && (
        <ReportLink channel={channel} look="quiet small" />
      )}
      {document.fullscreenEnabled && <FullScreen />}
      <LinkButton to={`/watch/${id}`} look="quiet small">
        {t("projector.back")}
      </LinkButton>
    </div>
  );
}

function NextStep({ channel, onError }: Props) {
  const path = pathOf(channel);
  function start() {
    onError(undefined);
    (isLastRound(channel) ? finishMatch : startNow)(channel).catch(onError);
  }
  const stop = () =>
    confirmDialog(t("projector.endTitle"), t("projector.endText"), t("projector.end"), () =>
      api.post("/v1/channels/{channel_id}/stop", { path }),
    );
  if (channel.phase === "finished")
    return <NextMatchButton channel={channel} look="small" onError={onError} />;
  const label = nextStepOf(channel);
  if (!label) return null;
  const isPlaying = channel.phase === "playing";
  return (
    <Button look={isPlaying ? "small" : "small primary"} onClick={isPlaying ? stop : start}>
      {label}
    </Button>
  );
}

function nextStepOf(channel: Channel) {
  switch (channel.phase) {
    case "waiting":
      return t("projector.start");
    case "playing":
      return t("projector.end");
    case "review":
      return isLastRound(channel) ? t("projector.toPodium") : t("projector.nextRound");
  }
}

/** Full screen ends with the projector. */
function FullScreen() {
  const [full, setFull] = useState(Boolean(document.fullscreenElement));
  useAbortable((signal) => {
    const changed = () => setFull(Boolean(document.fullscreenElement));
    document.addEventListener("fullscreenchange", changed, { signal });
    signal.addEventListener("abort", () => {
      if (document.fullscreenElement) void document.exitFullscreen();
    });
  }, []);
  return (
    <Button
      look={full ? "small" : "quiet small"}
      onClick={() =>
        full ? document.exitFullscreen() : document.documentElement.requestFullscreen()
      }
    >
      {t("projector.fullScreen")}
    </Button>
  );
}
