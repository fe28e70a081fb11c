/** The link and the code that lead to a channel, and who has come. */
import { api } from "../api/client.ts";
import { wayInto } from "../api/site.ts";
import type { Channel } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { dateAndTime, messageOf } from "../ui/format.ts";
import { Banner } from "../ui/parts.tsx";
import { ShareLink, TYPED_ADDRESS } from "../ui/share.tsx";
import { type ChannelState, isMine, pathOf } from "./channel-state.ts";
import { ProjectorLink, StartButton } from "./host-actions.tsx";

const justMade = new Set<string>();

/** Has a channel's screen open on its invitation, once. */
export const inviteOnArrival = (id: string) => justMade.add(id);

export function inviteIfNew(state: ChannelState) {
  if (justMade.delete(state.path.channel_id)) void openDialog(<InviteDialog state={state} />);
}

export function InviteDialog({ state }: { state: ChannelState }) {
  const channel = state.channel.value;
  const names = channel.players.map(({ name }) => name);
  const hint = channel.group ? t("front.membersOnly") : t("channels.inviteHint");
  return (
    <Dialog title={t("channels.inviteTitle")}>
      <p>{channel.locked ? t("channels.inviteLocked") : hint}</p>
      {isMine(channel) && ["idle", "waiting"].includes(channel.phase) && (
        <Banner text={names.length ? t("channels.here", { names }) : t("hosting.nobody")}>
          {channel.phase === "waiting" && <StartButton channel={channel} />}
        </Banner>
      )}
      {isMine(channel) && !channel.locked ? (
        <LinkAndCode key={state.removals.value} channel={channel} />
      ) : (
        <ShareLink route={wayInto(channel.id)} />
      )}
    </Dialog>
  );
}

function LinkAndCode({ channel }: { channel: Channel }) {
  const { data, error } = useQuery(
    () => api.post("/v1/channels/{channel_id}/code", { path: pathOf(channel) }),
    [],
  );
  const time = data && dateAndTime(data.ends_at, { timeStyle: "short" });
  return (
    <>
      <ShareLink route={wayInto(channel.id, data?.code)} />
      <div class="invite-code">
        <strong translate={false}>{data?.code}</strong>
        <ProjectorLink channel={channel} look="small" />
        <p class="hint">
          {error
            ? messageOf(error)
            : time && t("hosting.codeHint", { address: TYPED_ADDRESS, time })}
        </p>
      </div>
    </>
  );
}
