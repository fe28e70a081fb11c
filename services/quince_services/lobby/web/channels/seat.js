/** The player's seat in a channel: taking it, keeping it while a page is there, and letting it go. */

import { hasCode, insist, request, sleep } from "../api/http.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { WordList } from "../api/word-list.js";
import { currentRoute, go } from "../shell/router.js";
import { notifyOf } from "../ui/notices.js";
import { channelPath, mySeat, roundPath } from "./channel-state.js";

/** How long Leave waits for unsent words, and then for its own reply. */
const LEAVE_PATIENCE_MS = 2000;
/** How long a seat outlasts its page. */
const GRACE_SECONDS = 15;
/** A page cannot know that one on another device has gone, so it speaks up within every grace. */
const STILL_HERE_MS = 10_000;
/** Time for a closing tab's last request to arrive, so that the answer to it comes after. */
const LAST_REQUEST_MS = 2000;

/** @param {string} id */
const seatPath = (id) => `${channelPath(id)}/players/me`;
/** @param {string} id */
const removal = (id) => `removed:${session.player?.id}:${id}`;

/** A removal is for good, but the server tells of it only to one who tries to join. @param {string} id */
export function noteRemoval(id) {
  remember(removal(id), true);
}

/** @param {string} id @returns {boolean} */
export function wasRemoved(id) {
  return recall(removal(id), false);
}

/** Whether Back or a reload has led to where the player took a seat that they have given up. @param {string} id */
export function isGivenUp(id) {
  return Boolean(history.state?.tookSeat) && recall("stood-up", "") === id;
}

/** Someone who gets no seat can still watch. @param {string} id @param {AbortSignal} signal */
export async function takeSeat(id, signal) {
  history.replaceState({ ...history.state, tookSeat: true }, "");
  if (recall("stood-up", "") === id) remember("stood-up", null);
  try {
    await insist("PUT", seatPath(id), { signal });
  } catch (error) {
    if (signal.aborted || hasCode(error, "not_found", "unauthorized")) throw error;
    if (hasCode(error, "removed")) noteRemoval(id);
    else notifyOf(error);
  }
}

/** @param {Channel} channel */
export function sitDown({ id }) {
  remember("stood-up", null);
  go(`/channel/${id}`, { replace: true });
}

/** @param {Channel} channel */
export async function standUp(channel) {
  await sendWords(channel);
  await request("DELETE", seatPath(channel.id));
  remember("stood-up", channel.id);
  go(`/watch/${channel.id}`, { replace: true });
}

/** @param {Channel} channel */
export async function leave(channel) {
  await sendWords(channel);
  // If this does not arrive, the seat lapses by itself.
  const left = request("DELETE", seatPath(channel.id)).catch(() => {});
  await Promise.race([left, sleep(LEAVE_PATIENCE_MS)]);
  go("/channels");
}

/** @param {Channel} channel */
async function sendWords({ id, round }) {
  if (!round) return;
  await Promise.race([WordList.of(roundPath(id, round.number)).send(), sleep(LEAVE_PATIENCE_MS)]);
}

/**
 * Let the seat lapse soon after this screen goes, unless another page of the player's is still
 * there. Any request to the channel with their token keeps it.
 * @param {import("./channel-state.js").ChannelState} state @param {AbortSignal} signal
 */
export function keepSeatWhileHere(state, signal) {
  const { id } = state.channel;
  const { token, id: player } = session.me;
  const seated = () => state.channel.players.some((seat) => seat.id === player);
  const tabs = new BroadcastChannel(`quince:seat:${player}:${id}`);

  function stillHere() {
    if (!mySeat(state.channel)) return;
    const news = `${channelPath(id)}/events?after=${state.channel.cursor}&wait=0`;
    request("GET", news, { signal }).catch(() => {});
  }
  function going() {
    if (!seated()) return;
    const path = `${seatPath(id)}?grace_seconds=${GRACE_SECONDS}`;
    request("DELETE", path, { token, keepalive: true }).catch(() => {});
    tabs.postMessage(null);
  }

  // A hidden page's feed asks for news by itself, until it gives up.
  const beat = setInterval(() => document.hidden || stillHere(), STILL_HERE_MS);
  tabs.onmessage = () => sleep(LAST_REQUEST_MS).then(stillHere);
  addEventListener("pagehide", going, { signal });
  signal.addEventListener("abort", () => {
    if (currentRoute().split("/")[2] !== id) going();
    clearInterval(beat);
    tabs.close();
  });
}
