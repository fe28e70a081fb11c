/** The player's seat in a channel: taking it, keeping it while a page is there, and letting it go. */
import { hasCode, sleep } from "@quince/client";
import { api } from "../api/client.ts";
import type { Channel } from "../api/types.ts";
import { wordList } from "../api/words.ts";
import { currentRoute, historyEntry, navigate, noteInHistory } from "../state/route.ts";
import { me, playerId } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { within } from "../state/time.ts";
import { notifyOf } from "../ui/notices.tsx";
import { type ChannelState, mySeat, noteRemoval, pathOf } from "./channel-state.ts";

const SEAT = "/v1/channels/{channel_id}/players/me";
/** How long Leave waits for unsent words, and then for its own reply. */
const LEAVE_PATIENCE_MS = 2000;
/** How long a seat outlasts its page. */
export const GRACE_SECONDS = 15;
/** A page cannot know that one on another device has gone, so it speaks up within every grace. */
const STILL_HERE_MS = 10_000;
/** Time for a closing tab's last request to arrive, so that the answer to it comes after. */
const LAST_REQUEST_MS = 2000;

const stoodUp = (id: string) => `stood-up:${id}`;

/** Whether Back or a reload has led to where the player took a seat that they have given up. */
export const isGivenUp = (id: string) =>
  Boolean(historyEntry().tookSeat) && recall(stoodUp(id), false);

/** Someone who gets no seat may still be able to watch. */
export async function takeSeat(id: string, signal: AbortSignal) {
  noteInHistory({ tookSeat: true });
  remember(stoodUp(id), null);
  try {
    await api.put(SEAT, { path: pathOf({ id }), retry: true, signal });
  } catch (error) {
    if (signal.aborted || hasCode(error, "not_found", "unauthorized")) throw error;
    if (hasCode(error, "removed")) noteRemoval(id);
    else notifyOf(error);
  }
}

export function sitDown({ id }: Channel) {
  remember(stoodUp(id), null);
  navigate(`/channel/${id}`, { replace: true });
}

export async function standUp(channel: Channel) {
  await sendWords(channel);
  await api.delete(SEAT, { path: pathOf(channel) });
  remember(stoodUp(channel.id), true);
  navigate(`/watch/${channel.id}`, { replace: true });
}

export async function leave(channel: Channel) {
  await sendWords(channel);
  // If this does not arrive, the seat lapses by itself.
  await within(
    LEAVE_PATIENCE_MS,
    api.delete(SEAT, { path: pathOf(channel) }).catch(() => {}),
  );
  navigate(channel.group ? `/group/${channel.group}` : "/channels");
}

async function sendWords({ id, round }: Channel) {
  if (round)
    await within(LEAVE_PATIENCE_MS, wordList({ channel_id: id, number: round.number }).send());
}

/**
 * Lets the seat lapse soon after this screen goes, unless another page of the player's is still
 * there. Any request to the channel with their token keeps it.
 */
export function keepSeatWhileHere({ path, channel, failure }: ChannelState, signal: AbortSignal) {
  const { token, id } = me();
  const tabs = new BroadcastChannel(`quince:seat:${id}:${path.channel_id}`);

  function stillHere() {
    if (failure.value || !mySeat(channel.value)) return;
    const query = { after: channel.value.cursor, wait: 0 };
    api.get("/v1/channels/{channel_id}/events", { path, query, signal }).catch(() => {});
  }

  function going() {
    if (!channel.value.players.some((seat) => seat.id === id)) return;
    const query = { grace_seconds: GRACE_SECONDS };
    api.delete(SEAT, { path, query, token, keepalive: true }).catch(() => {});
    tabs.postMessage(null);
  }

  // A hidden page's feed asks for events by itself, until it gives up.
  const beat = setInterval(() => document.hidden || stillHere(), STILL_HERE_MS);
  tabs.onmessage = () => void sleep(LAST_REQUEST_MS).then(stillHere);
  addEventListener("pagehide", going, { signal });
  signal.addEventListener("abort", () => {
    const stays = playerId.value === id && currentRoute().split("/")[2] === path.channel_id;
    if (!stays) going();
    clearInterval(beat);
    tabs.close();
  });
}
