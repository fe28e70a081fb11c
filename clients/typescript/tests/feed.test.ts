import assert from "node:assert/strict";
import { test, type TestContext } from "node:test";

import { ChannelFeed } from "../src/index.ts";
import { connect, heard, lifetime, newPlayer, newRound, until } from "./support.ts";

/** Ann plays a round, and follows it on a connection of its own. */
async function following(t: TestContext, pollMs: number | null = null) {
  const { api, me } = await newPlayer();
  const round = await newRound(api);
  const { api: follower, network } = connect(me);
  const feed = new ChannelFeed(follower, round.channel_id, lifetime(t));
  feed.pollEvery(pollMs);
  const changes = heard(feed.changed);
  await feed.start();
  return {
    api,
    feed,
    changes,
    network,
    path: { channel_id: round.channel_id },
    enter: (...words: string[]) =>
      api.post("/v1/channels/{channel_id}/rounds/{number}/words", { path: round, body: { words } }),
    count: () => feed.channel?.players[0]?.word_count,
  };
}

for (const pollMs of [null, 50]) {
  test(`events change the picture, by ${pollMs ? "polling" : "a stream"}`, async (t) => {
    const { api, feed, changes, network, path, enter, count } = await following(t, pollMs);
    await enter("trap", "solar");
    await until(() => count() === 2);
    await api.post("/v1/channels/{channel_id}/stop", { path });
    await until(() => feed.channel?.phase === "review");
    const types = changes.map(({ type }) => type);
    assert.deepEqual(types, ["read", "progress", "round_ended", "results_ready"]);
    assert.equal(network.openStreams, pollMs ? 0 : 1);
    assert.ok(network.requests.every(({ headers }) => headers.has("Authorization")));
  });
}

test("a broken stream resumes, and says once why a player left meanwhile", async (t) => {
  const { feed, changes, network, path, enter, count } = await following(t);
  const bob = await newPlayer("Bob");
  await bob.api.put("/v1/channels/{channel_id}/players/me", { path });
  await until(() => feed.channel?.players.length === 2);
  network.cut();
  await bob.api.delete("/v1/channels/{channel_id}/players/me", { path });
  network.state = "up";
  await until(() => network.openStreams);
  await enter("trap");
  await until(() => count() === 1);
  assert.equal(changes.filter(({ type }) => type === "player_left").length, 1);
  assert.equal(feed.channel?.players.length, 1);
});

test("a feed gives up its stream when told to poll, and misses nothing", async (t) => {
  const { feed, network, enter, count } = await following(t);
  feed.pollEvery(50);
  assert.equal(network.openStreams, 0);
  await enter("trap");
  await until(() => count() === 1);
});

test("a suspended feed catches up, with the words of another device", async (t) => {
  const { feed, network, enter, count } = await following(t);
  const reads = heard(feed.wordsRead);
  feed.suspend();
  await enter("trap");
  assert.deepEqual([network.openStreams, count()], [0, 0]);
  feed.reconnect();
  await until(() => reads.length);
  assert.equal(reads[0]?.words[0]?.word, "trap");
});

test("a feed fails when its channel is closed, or was never there", async (t) => {
  const { api, feed, network, path } = await following(t);
  const failures = heard(feed.failed);
  await api.delete("/v1/channels/{channel_id}", { path });
  await until(() => failures.length);
  assert.deepEqual([failures[0]?.code, network.openStreams], ["not_found", 0]);
  await assert.rejects(new ChannelFeed(api, "nowhere", lifetime(t)).start(), { status: 404 });
});
