/** The link and the code that lead to a channel, and who has come. */

import { locale, t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { shareLink } from "../ui/share.js";
import { view, widget } from "../ui/view.js";
import { startButton } from "./banners.js";
import { isMine } from "./channel-state.js";
import { ask, projectorLink } from "./hosting.js";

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
      isMine(channel) &&
        !channel.locked &&
        widget("code", {}, (signal) => shortCode(channel, signal)),
    ];
  });
}

/** @param {Channel} channel @param {AbortSignal} signal */
function shortCode(channel, signal) {
  const state = observable({ code: "", hint: "" });
  ask(channel, "POST", "/code").then(
    ({ code, ends_at }) => {
      const time = new Date(ends_at).toLocaleTimeString(locale(), { timeStyle: "short" });
      Object.assign(state, { code, hint: t("hosting.codeHint", { address: location.host, time }) });
    },
    (error) => (state.hint = messageOf(error)),
  );
  return view(
    () =>
      h(
        "div",
        "invite-code",
        h("strong", { translate: "no" }, state.code),
        projectorLink(channel, "small"),
        h("p", "hint", state.hint),
      ),
    signal,
  );
}
