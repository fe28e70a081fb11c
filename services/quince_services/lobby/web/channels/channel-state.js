/** All that a channel's screen is drawn from, and what keeps it true. */

import { ChannelFeed } from "../api/channel-feed.js";
import { insist } from "../api/http.js";
import { RoundResults } from "../api/round-results.js";
import { session } from "../api/session.js";
import { WordList } from "../api/word-list.js";
import { observable, watch } from "../state/observable.js";
import { Scope } from "../ui/dom.js";
import { clearNotices, notify } from "../ui/notices.js";
import { peopleOf, withNamesApart } from "./names.js";
import { changesBetween, changesNamed, movesBetween, withdrawsName } from "./news.js";
import { noteRemoval, wasRemoved } from "./seat.js";

const KEPT_MOVES = 2;

/**
 * @typedef {object} ChannelState
 * @property {import("../api/channel-feed.js").LiveChannel} channel Its namesakes are told apart.
 * @property {import("./names.js").Named[]} people By the names that they gave.
 * @property {Language} language
 * @property {RoundResults | null} review Of the round that is being reviewed.
 * @property {boolean} totalsReset Whether this page saw them reset during that review.
 * @property {string[]} moves Who came or went last, in words.
 * @property {boolean} hadSeat Whether the player has had one since this screen opened.
 * @property {boolean} removed Whether the host has removed the player.
 * @property {number} pastRevision Grows when the results of earlier rounds may have changed.
 * @property {number} pointsRevision Grows when the standings may have.
 */

/** @param {string} id @param {AbortSignal} signal */
export async function followChannel(id, signal) {
  const feed = new ChannelFeed(channelPath(id), signal);
  const listOf = (/** @type {number} */ round) => WordList.of(roundPath(id, round));
  feed.wordsRead.on(({ round, words, askedAt }) => listOf(round).adopt(words, askedAt), signal);

  const first = await feed.start();
  const asked = insist("GET", `${channelPath(id)}/language`, { signal });
  const language = await Promise.race([asked, feed.failure]);
  signal.throwIfAborted();
  let before = feed.channel ?? first;
  /** @type {ChannelState} */
  const state = observable({
    channel: withNamesApart(before),
    people: peopleOf(before),
    language,
    review: null,
    totalsReset: false,
    moves: [],
    hadSeat: Boolean(mySeat(before)),
    removed: wasRemoved(id),
    pastRevision: 0,
    pointsRevision: 0,
  });

  const tell = (/** @type {string[]} */ lines) => lines.length && notify(lines.join(" "));
  feed.changed.on(({ channel, cause, data }) => {
    const seat = mySeat(channel);
    state.channel = withNamesApart(channel);
    state.people = peopleOf(channel);
    state.hadSeat ||= Boolean(seat);
    const removal = data?.reason === "removed";
    if (removal || cause === "read") state.pastRevision += 1;
    if (!["progress", "totals"].includes(cause)) state.pointsRevision += 1;
    if (removal && data.player.id === session.player?.id) {
      noteRemoval(id);
      state.removed = true;
    }
    if (data?.changes?.includes("totals")) state.totalsReset = true;
    if (withdrawsName(before, channel, data)) {
      state.moves = [];
      if (data) clearNotices();
    }
    tell([...changesBetween(before, channel), ...changesNamed(data, state.channel)]);
    const moves = movesBetween(before, channel, data?.reason);
    if (moves.length) state.moves = [...state.moves, ...moves].slice(-KEPT_MOVES);
    before = channel;

    if (removal || ["results_changed", "read"].includes(cause)) state.review?.refresh();
    if (cause === "progress" && channel.round && seat) {
      // The list was changed on another device.
      const list = listOf(channel.round.number);
      const known = list.words.length;
      if (seat.word_count > known || (seat.word_count < known && !list.unsent)) feed.read();
    }
  }, signal);

  const reviewScope = new Scope(signal);
  watch(
    () => state.channel.phase === "review" && state.channel.round?.number,
    (round) => {
      const until = reviewScope.renew();
      const readTotals = () => feed.readTotals();
      state.review = round ? new RoundResults(roundPath(id, round), until, readTotals) : null;
      state.totalsReset = false;
    },
    signal,
  );
  return { state, feed };
}

/** @param {string} id */
export function channelPath(id) {
  return `/v1/channels/${id}`;
}

/** @param {string} id @param {number} round */
export function roundPath(id, round) {
  return `${channelPath(id)}/rounds/${round}`;
}

/** @param {Channel} channel */
export function mySeat({ players }) {
  return players.find(({ id }) => id === session.player?.id);
}

/** @param {ChannelSummary} channel */
export function isMine({ host }) {
  return host === session.player?.id;
}
