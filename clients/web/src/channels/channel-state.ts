/** All that a channel's screens are drawn from, and what keeps it true. */
import { batch, computed, signal as makeSignal, untracked } from "@preact/signals";
import type { ApiError, FeedChange } from "@quince/client";
import { api } from "../api/client.ts";
import { noteDealt } from "../api/languages.ts";
import type { Channel, ChannelSummary } from "../api/types.ts";
import { wordList } from "../api/words.ts";
import { effectUntil } from "../state/hooks.ts";
import { player, playerId } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { clearNotices, notify } from "../ui/notices.tsx";
import { openFeed } from "./feed.ts";
import { peopleOf, withNamesApart } from "./names.ts";
import { changesBetween, changesNamed, isRemoval, movesBetween, withdrawsName } from "./news.ts";
import { followReview, type Review } from "./review.ts";

const KEPT_MOVES = 2;

export type ChannelState = Awaited<ReturnType<typeof followChannel>>;

export const mySeat = ({ players }: Channel) => players.find(({ id }) => id === playerId.value);
export const isMine = ({ hosting }: ChannelSummary) => hosting;
/** The `path` of a request about a channel. */
export const pathOf = ({ id }: { id: string }) => ({ channel_id: id });

// A removal is for good, but the server tells of it only to one who tries to join.
const removalKey = (id: string) => `removed:${playerId.value}:${id}`;
export const noteRemoval = (id: string) => remember(removalKey(id), true);
export const wasRemoved = (id: string) => recall(removalKey(id), false);

/** Reads a channel, and follows it until `signal` aborts. */
export async function followChannel(id: string, signal: AbortSignal) {
  const path = pathOf({ id });
  const feed = openFeed(id, signal);
  const listOf = (number: number) => player.value && wordList({ ...path, number });
  const failure = makeSignal<ApiError | null>(null);
  feed.failed.on((error) => (failure.value = error));
  feed.wordsRead.on(({ round, words, askedAt }) => listOf(round)?.adopt(words, askedAt));
  const [first, language] = await Promise.all([
    feed.start(),
    api.get("/v1/channels/{channel_id}/language", { path, retry: true, signal }),
  ]);
  noteDealt(language);

  const latest = makeSignal(feed.channel ?? first);
  const state = {
    path,
    language,
    /** Why the channel cannot be followed any more. */
    failure,
    /** Its namesakes are told apart. */
    channel: computed(() => withNamesApart(latest.value)),
    /** Those seated and the host, by the names that they gave. */
    people: computed(() => peopleOf(latest.value)),
    review: makeSignal<Review | null>(null),
    /** Whether this page saw the totals reset during that review. */
    totalsReset: makeSignal(false),
    /** Who came or went last, in words. */
    moves: makeSignal<string[]>([]),
    /** Whether the player has had a seat since this screen opened. */
    hadSeat: makeSignal(Boolean(mySeat(latest.value))),
    removed: makeSignal(wasRemoved(id)),
    /** Grows with each removal of a player, which ends the channel's code. */
    removals: makeSignal(0),
    /** Grows when the results of earlier rounds may have changed. */
    pastRevision: makeSignal(0),
    /** Grows when the standings may have. */
    pointsRevision: makeSignal(0),
  };

  function tellNews(before: Channel, change: FeedChange) {
    const left = change.type === "player_left" ? change.data : undefined;
    const changed = change.type === "channel_changed" ? change.data : undefined;
    const event = change.data && { ...left, ...changed };
    if (withdrawsName(before, change.channel, event)) {
      state.moves.value = [];
      if (event) clearNotices();
    }
    const lines = [
      ...changesBetween(before, change.channel),
      ...changesNamed(changed, before, state.channel.value),
    ];
    if (lines.length) notify(lines.join(" "));
    const moves = movesBetween(before, change.channel, left?.reason);
    if (moves.length) state.moves.value = [...state.moves.value, ...moves].slice(-KEPT_MOVES);
  }

  function apply(change: FeedChange) {
    const { type, data, channel } = change;
    const [before, seat] = [latest.value, mySeat(channel)];
    latest.value = channel;
    if (seat) state.hadSeat.value = true;
    const removal = type === "player_left" && data.reason === "removed";
    if (removal && data.player.id === playerId.value) {
      noteRemoval(id);
      state.removed.value = true;
    }
    if (removal || (type === "channel_changed" && isRemoval(data))) state.removals.value++;
    // The finds of one who is removed must lose their name.
    if (removal && channel.round?.taken.length) void feed.read();
    if (removal || type === "read") state.pastRevision.value++;
    if (removal || type === "read" || type === "results_changed") state.review.value?.reload();
    if (!["progress", "words_taken", "totals"].includes(type)) state.pointsRevision.value++;
    if (type === "channel_changed" && data.changes.includes("totals"))
      state.totalsReset.value = true;
    tellNews(before, change);

    const list = type === "progress" && channel.round && listOf(channel.round.number);
    if (!list || !seat) return;
    // The list was changed on another device.
    const more = seat.word_count - list.words.length;
    if (more > 0 || (more < 0 && !list.unsent)) void feed.read();
  }
  feed.changed.on((change) => batch(() => apply(change)), signal);

  const reviewed = computed(() => latest.value.phase === "review" && latest.value.round?.number);
  effectUntil(signal, () => {
    const [number, round] = [reviewed.value, new AbortController()];
    state.review.value = number
      ? untracked(() => followReview({ ...path, number }, feed, round.signal))
      : null;
    state.totalsReset.value = false;
    return () => round.abort();
  });
  return state;
}
