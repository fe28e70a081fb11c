/** What a host can do from more than one place. */
import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { Channel, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { closeDialogs, confirmDialog } from "../ui/dialog.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { pathOf } from "./channel-state.ts";

export const changeChannel = (channel: Channel, body: Schema<"ChannelChanges">) =>
  api.patch("/v1/channels/{channel_id}", { path: pathOf(channel), body });

interface Props {
  channel: Channel;
  look?: string;
}

/** Longer than the gap in a double tap. */
const DOUBLE_TAP_MS = 800;

export const startNow = (channel: Channel) =>
  api.post("/v1/channels/{channel_id}/start", { path: pathOf(channel) });

export const finishMatch = (channel: Channel) =>
  api.post("/v1/channels/{channel_id}/finish", { path: pathOf(channel) });

/** Whether only the podium follows the current round. */
export const isLastRound = ({ round, match }: Channel) =>
  Boolean(round && match && match.round >= match.of);

export const isInMatch = ({ phase, match }: Channel) =>
  phase !== "finished" && Boolean(match?.round);

/** It ends whatever wait the channel is in. */
export function StartButton({ channel }: Props) {
  if (channel.phase === "finished")
    return <NextMatchButton channel={channel} look="primary small" />;
  const isLast = isLastRound(channel);
  const act = isLast ? finishMatch : startNow;
  return (
    <Button icon="play" look="primary small" onClick={() => act(channel).catch(notifyOf)}>
      {isLast ? t("projector.toPodium") : t("hosting.start")}
    </Button>
  );
}

/** It appears where Show the podium was, so at first it ignores the rest of a double tap. */
export function NextMatchButton({
  channel,
  look,
  onError = notifyOf,
}: Props & { onError?: (error: unknown) => void }) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Button
      icon="play"
      look={look}
      aria-disabled={!ready}
      onClick={() => ready && startNow(channel).catch(onError)}
    >
      {t("projector.nextMatch")}
    </Button>
  );
}

export function EndMatchButton({ channel, look }: Props) {
  const label = t("hosting.endMatch");
  const end = () =>
    confirmDialog(t("hosting.endMatchTitle"), t("hosting.endMatchText"), label, async () => {
      await finishMatch(channel);
      closeDialogs();
    });
  return (
    <Button icon="trophy" look={look} onClick={end}>
      {label}
    </Button>
  );
}

export function StopButton({ channel, look }: Props) {
  const stop = () =>
    confirmDialog(t("projector.endTitle"), t("projector.endText"), t("projector.end"), async () => {
      await api.post("/v1/channels/{channel_id}/stop", { path: pathOf(channel) });
      closeDialogs();
    });
  return (
    <Button icon="flag" look={look} onClick={stop}>
      {t("projector.end")}
    </Button>
  );
}

/** It opens a tab of its own, to drag to the second screen. */
export const ProjectorLink = ({ channel, look }: Props) => (
  <LinkButton to={`/project/${channel.id}`} look={look} target="_blank">
    {t("hosting.projector")}
  </LinkButton>
);

/** Once there are several matches it opens on the current one, so that weeks stay apart. */
const reportRoute = ({ id, match }: Channel) =>
  match?.round && match.number > 1 ? `/report/${id}/${match.number}` : `/report/${id}`;

export const ReportLink = ({ channel, look }: Props) => (
  <LinkButton to={reportRoute(channel)} look={look}>
    {t("report.title")}
  </LinkButton>
);
