/** The round that is under review: its results, which change as votes come in, and the voting. */
import { signal as makeSignal } from "@preact/signals";
import type { ChannelFeed } from "@quince/client";
import { api } from "../api/client.ts";
import { query } from "../state/query.ts";
import { playerId } from "../state/session.ts";

export interface RoundPath {
  channel_id: string;
  number: number;
}

export type Review = ReturnType<typeof followReview>;

export const readResults = (path: RoundPath, signal: AbortSignal) =>
  api.get("/v1/channels/{channel_id}/rounds/{number}/results", { path, retry: true, signal });

export function followReview(path: RoundPath, feed: ChannelFeed, signal: AbortSignal) {
  /** This player's own. The results do not say who voted how. */
  const votes = makeSignal(new Map<string, boolean>());
  let last: Promise<unknown> = Promise.resolve();

  /** One at a time, so that a change of mind cannot overtake the vote that it replaces. */
  function inTurn(task: () => Promise<void>) {
    const done = last.then(task);
    last = done.catch(() => {});
    return done;
  }

  /** The player may have voted on another device. */
  async function readVotes() {
    const route = "/v1/channels/{channel_id}/rounds/{number}/votes";
    const ballots = await api.get(route, { path, retry: true, signal });
    votes.value = new Map(Object.entries(ballots.votes));
  }

  const { data, error, reload } = query(async () => {
    const results = await readResults(path, signal);
    await feed.readTotals();
    const played = results.players.some(({ id }) => id === playerId.value);
    if (played && results.questionable.length) inTurn(readVotes).catch(() => {});
    return results;
  }, signal);

  const put = (kind: "votes" | "rulings", word: string, accept: boolean) =>
    api.put(`/v1/channels/{channel_id}/rounds/{number}/${kind}/{word}`, {
      path: { ...path, word },
      body: { accept },
      retry: true,
    });

  return {
    results: data,
    error,
    reload,
    votes,
    vote: (word: string, accept: boolean) =>
      inTurn(async () => {
        await put("votes", word, accept);
        votes.value = new Map(votes.value).set(word, accept);
      }),
    /** For the host. */
    rule: (word: string, accept: boolean) =>
      inTurn(() => put("rulings", word, accept).then(reload)),
  };
}
