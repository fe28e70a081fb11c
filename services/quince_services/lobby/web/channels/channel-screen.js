/** A channel: its bar, over whichever scene its phase calls for. */

import { hasCode, insist, request, sleep } from "../api/http.js";
import { session } from "../api/session.js";
import { WordList } from "../api/word-list.js";
import { t } from "../messages/text.js";
import { drawRoom } from "../play/room.js";
import { setGameInHand } from "../shell/help.js";
import { go, showTrouble } from "../shell/router.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notify, notifyOf } from "../ui/notices.js";
import { shareLink } from "../ui/share.js";
import { followChannel, isMine, mySeat, roundPath } from "./channel-state.js";
import { hostBanner, openHosting } from "./hosting.js";
import { sceneOf } from "./scenes.js";

/** @typedef {import("../api/channel-feed.js").LiveChannel} LiveChannel */

/** How long Leave waits for unsent words, and then for its own reply. */
const LEAVE_PATIENCE_MS = 2000;

/** Takes a seat. @type {import("../shell/router.js").Screen} */
export async function channelScreen(root, signal, id) {
  try {
    await insist("PUT", `/v1/channels/${id}/players/me`, { signal });
  } catch (error) {
    if (signal.aborted || hasCode(error, "not_found", "unauthorized")) throw error;
    // Someone who gets no seat can still watch.
    notifyOf(error);
  }
  await watchScreen(root, signal, id);
}

/** Takes none, which is how a teacher runs a class. @type {import("../shell/router.js").Screen} */
export async function watchScreen(root, signal, id) {
  const { state, feed } = await followChannel(id, signal);
  drawRoom(
    root,
    {
      title: () => state.channel.name,
      status: () => statusOf(state.channel),
      countdown: () => countdownOf(state.channel),
      notice: () => hostBanner(state.channel),
      actions: () => [
        !mySeat(state.channel) &&
          button(t("channels.join"), () => go(`/channel/${id}`), { icon: "plus", look: "shrinks" }),
        isMine(state.channel) &&
          button(t("hosting.title"), () => openHosting(state), {
            icon: "options",
            look: "shrinks",
          }),
        button(t("channels.invite"), () => openInvitation(id), { icon: "invite", look: "shrinks" }),
        button(t("channels.leave"), () => leave(state.channel), { icon: "leave", look: "shrinks" }),
      ],
      scene: () => sceneOf(state),
      closed: () => state.channel.phase !== "playing",
    },
    signal,
  );
  setGameInHand(() => {
    const { name, round, rules } = state.channel;
    return { name, rules: round?.rules ?? rules, solo: false };
  });

  feed.changed.on(({ data }) => {
    if (data?.reason === "removed" && data.player.id === session.me.id) {
      notify(t("channels.removed"));
    }
  }, signal);
  feed.failed.on((error) => {
    if (!hasCode(error, "not_found")) showTrouble(error);
    else if (isMine(state.channel)) go("/channels");
    else showTrouble(t("channels.closed"));
  }, signal);
}

/** @param {Channel} channel */
async function leave({ id, round }) {
  const patience = () => sleep(LEAVE_PATIENCE_MS);
  if (round) await Promise.race([WordList.of(roundPath(id, round.number)).send(), patience()]);
  // If this does not arrive, the seat lapses by itself.
  await Promise.race([
    request("DELETE", `/v1/channels/${id}/players/me`).catch(() => {}),
    patience(),
  ]);
  go("/channels");
}

/** @param {Channel} channel */
function statusOf({ phase, round }) {
  const number = round?.number ?? 0;
  if (phase === "waiting") return t("channels.getReady");
  if (phase === "playing") return t("channels.round", { number });
  if (phase === "scoring") return t("channels.roundScoring", { number });
  if (phase === "review") return t("channels.roundResults", { number });
  return t("channels.idle");
}

/** @param {LiveChannel} channel @returns {import("../ui/timer.js").Countdown} */
function countdownOf({ phase, round, rules, deadline }) {
  const { round_seconds, review_seconds } = round?.rules ?? rules;
  if (phase === "waiting")
    return { caption: t("channels.startsIn"), seconds: rules.start_seconds, deadline };
  if (phase === "playing") return { caption: t("play.timeLeft"), seconds: round_seconds, deadline };
  return { caption: t("channels.nextRound"), seconds: review_seconds, deadline };
}

/** @param {string} id */
export function openInvitation(id) {
  const text = h("p", {}, t("channels.inviteHint"));
  openDialog(t("channels.inviteTitle"), text, shareLink(`/channel/${id}`));
}
