/** The link to a channel, and who has followed it. */

import { t } from "../messages/text.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { shareLink } from "../ui/share.js";
import { widget } from "../ui/view.js";
import { startButton } from "./banners.js";
import { isMine } from "./channel-state.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */

let justMade = "";

/** Have a channel's screen open on its invitation, once. @param {string} id */
export function inviteOnArrival(id) {
  justMade = id;
}

/** @param {ChannelState} state */
export function inviteIfNew(state) {
  if (justMade === state.channel.id) openInvitation(state);
  justMade = "";
}

/** @param {ChannelState} state */
export function openInvitation(state) {
  liveDialog(t("channels.inviteTitle"), () => {
    const { channel } = state;
    const names = channel.players.map(({ name }) => name);
    const gathering = isMine(channel) && ["idle", "waiting"].includes(channel.phase);
    const here = names.length ? t("channels.here", { names }) : t("hosting.nobody");
    return [
      h("p", {}, channel.locked ? t("channels.inviteLocked") : t("channels.inviteHint")),
      gathering &&
        h("div", "banner", h("p", {}, here), channel.phase === "waiting" && startButton(channel)),
      widget("link", {}, () => shareLink(`/channel/${channel.id}`)),
    ];
  });
}
