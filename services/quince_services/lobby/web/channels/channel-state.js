/** All that a channel's screen is drawn from, and what keeps it true. */

import { language as findLanguage } from "../api/catalogue.js";
import { ChannelFeed } from "../api/channel-feed.js";
import { RoundResults } from "../api/round-results.js";
import { session } from "../api/session.js";
import { WordList } from "../api/word-list.js";
import { observable, watch } from "../state/observable.js";
import { Scope } from "../ui/dom.js";

/**
 * @typedef {object} ChannelState
 * @property {import("../api/channel-feed.js").LiveChannel} channel
 * @property {Language} language
 * @property {RoundResults | null} review Of the round that is being reviewed.
 */

/** @param {string} id @param {AbortSignal} signal */
export async function followChannel(id, signal) {
  const feed = new ChannelFeed(`/v1/channels/${id}`, signal);
  const listOf = (/** @type {number} */ round) => WordList.of(roundPath(id, round));
  feed.wordsRead.on(({ round, words, askedAt }) => listOf(round).adopt(words, askedAt), signal);

  const first = await feed.start();
  const language = await Promise.race([findLanguage(first.language), feed.failure]);
  signal.throwIfAborted();
  /** @type {ChannelState} */
  const state = observable({ channel: feed.channel ?? first, language, review: null });

  feed.changed.on(({ channel, cause }) => {
    state.channel = channel;
    if (["results_changed", "read"].includes(cause)) state.review?.refresh();
    const seat = mySeat(channel);
    if (cause === "progress" && channel.round && seat) {
      // More words than this page knows of were entered on another device.
      if (seat.word_count > listOf(channel.round.number).words.length) feed.read();
    }
  }, signal);

  const reviewScope = new Scope(signal);
  watch(
    () => state.channel.phase === "review" && state.channel.round?.number,
    (round) => {
      const until = reviewScope.renew();
      state.review = round ? new RoundResults(roundPath(id, round), until) : null;
    },
    signal,
  );
  return { state, feed };
}

/** @param {string} id @param {number} round */
export function roundPath(id, round) {
  return `/v1/channels/${id}/rounds/${round}`;
}

/** @param {Channel} channel */
export function mySeat({ players }) {
  return players.find(({ id }) => id === session.player?.id);
}

/** @param {ChannelSummary} channel */
export function isMine({ host }) {
  return host === session.player?.id;
}
