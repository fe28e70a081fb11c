/** The lines over a channel's scene: what the player is waiting for, and what they can do about it. */

import { recall, remember } from "../api/storage.js";
import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { isMine, mySeat } from "./channel-state.js";
import { ask, reportLink, stopButton } from "./hosting.js";
import { hostName } from "./news.js";
import { sitDown } from "./seat.js";

/** @typedef {import("./channel-state.js").ChannelState} ChannelState */

/** The wait to go back to in a channel that has not had one on this device. */
const USUAL_WAITS = { start_seconds: 10, review_seconds: 30 };

/** @param {ChannelState} state */
export function banners(state) {
  // Nothing may move the board under a player's finger, so theirs is in the roster.
  return isPlaying(state.channel) ? null : [seatBanner(state), paceBanner(state.channel)];
}

/** Whether the player has a board to play on. @param {Channel} channel */
export function isPlaying(channel) {
  return ["playing", "scoring"].includes(channel.phase) && Boolean(mySeat(channel)?.playing);
}

/** When the next round starts. The host can hold it, release it or start it. @param {Channel} channel */
export function paceBanner(channel) {
  const { phase, rules } = channel;
  if (phase === "finished") return finishedBanner(channel);
  if (isLastRound(channel)) return lastRoundBanner(channel);
  const wait = ["idle", "waiting"].includes(phase) ? "start_seconds" : "review_seconds";
  const held = rules[wait] === null;
  if (!isMine(channel)) {
    return held && banner("pace", t("hosting.waitsForHost", { host: hostName(channel) }));
  }

  const memory = `${wait}:${channel.id}`;
  function toggle() {
    if (!held) remember(memory, rules[wait]);
    const seconds = held ? recall(memory, USUAL_WAITS[wait]) : null;
    ask(channel, "PATCH", "", { rules: { [wait]: seconds } }).catch(notifyOf);
  }
  const waits = phase === "waiting" ? t("hosting.pressStart") : t("hosting.waitsForYou");
  return banner(
    "pace",
    held ? waits : t("hosting.startsByItself"),
    // One element under both labels keeps the focus.
    h(
      "button",
      { type: "button", class: "button small", key: "hold", onclick: toggle },
      held ? t("hosting.release") : t("hosting.hold"),
    ),
    ["waiting", "review"].includes(phase) && startButton(channel),
    canStop(channel) && stopButton(channel, "small"),
  );
}

/** A host who plays has this in the Host dialog, away from their board. @param {Channel} channel */
function canStop(channel) {
  return channel.phase === "playing" && !isPlaying(channel);
}

/** @param {Channel} channel */
function isLastRound({ match, round }) {
  return Boolean(round && match && match.round >= match.of);
}

/** The podium comes next, and no round. @param {Channel} channel */
function lastRoundBanner(channel) {
  const inReview = channel.phase === "review";
  if (!isMine(channel)) {
    const held = inReview && channel.rules.review_seconds === null;
    return held && banner("pace", t("hosting.podiumWaits", { host: hostName(channel) }));
  }
  return banner(
    "pace",
    t("hosting.lastRound"),
    inReview && startButton(channel, t("projector.toPodium")),
    canStop(channel) && stopButton(channel, "small"),
  );
}

/** @param {Channel} channel */
function finishedBanner(channel) {
  if (!isMine(channel)) return banner("pace", t("hosting.matchWaits", { host: hostName(channel) }));
  const again = startButton(channel, t("projector.nextMatch"));
  return banner("pace", t("hosting.matchOver"), reportLink(channel, "small"), again);
}

/** @param {Channel} channel */
export function startButton(channel, label = t("hosting.start")) {
  const start = () => ask(channel, "POST", "/start").catch(notifyOf);
  return button(label, start, { icon: "play", look: "primary small" });
}

/** Over the results of an earlier round. @param {Channel} channel */
export function earlierBanner(channel) {
  const href = mySeat(channel) ? `#/channel/${channel.id}` : `#/watch/${channel.id}`;
  const text =
    channel.phase === "playing" && channel.round
      ? t("rounds.underWay", { number: channel.round.number })
      : t("rounds.earlier");
  return banner("earlier", text, h("a", { class: "button primary small", href }, t("rounds.back")));
}

/** @param {ChannelState} state */
function seatBanner({ channel, removed, hadSeat }) {
  if (mySeat(channel)) return null;
  if (removed) return banner("removed", t("channels.removed"));
  if (isMine(channel) && !hadSeat) return null;
  const join = button(t("channels.join"), () => sitDown(channel), { icon: "plus", look: "small" });
  return banner("seat", hadSeat ? t("channels.seatLost") : t("channels.joinToPlay"), join);
}

/** @param {string} key @param {string} text @param {import("../ui/dom.js").Leaf[]} buttons */
function banner(key, text, ...buttons) {
  const line = h("p", { role: key === "removed" && "alert" }, text);
  return h("div", { class: "banner", key }, line, h("div", "actions", buttons));
}
