import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, events, every, findWords, hasCode, Seat, tokenLink } from "../src/index.ts";
import { baseUrl, BOARD, heard, lifetime, newPlayer, newRound, until } from "./support.ts";

test("a seat is taken again when it has lapsed, but not when it is removed", async (t) => {
  const [{ api: host }, { api, me }] = await Promise.all([newPlayer(), newPlayer("Bot")]);
  const rules = { start_seconds: 0, round_seconds: 600, late_join: true };
  const { id } = await host.create("/v1/channels", {
    body: { name: "Test", boards: [BOARD], rules },
  });
  const path = { channel_id: id };
  await Seat.take(host, id);
  const seat = await Seat.take(api, id, lifetime(t));
  const round = (await seat.rounds().next()).value!;
  assert.equal((await seat.enter(round, Array<string>(501).fill("quite"))).length, 501);

  const news = seat.events();
  await news.next();
  await api.delete("/v1/channels/{channel_id}/players/me", { path, query: { grace_seconds: 1 } });
  await until(
    async () => (await host.get("/v1/channels/{channel_id}", { path })).player_count === 1,
  );
  assert.deepEqual(await seat.enter(round, ["solar"]), []);
  while ((await news.next()).value?.type !== "player_joined");
  assert.equal((await seat.enter(round, ["solar"]))[0]?.verdict, "accepted");

  await host.delete("/v1/channels/{channel_id}/players/{player_id}", {
    path: { ...path, player_id: me.id },
  });
  const readOn = async () => {
    while (!(await news.next()).done);
  };
  await assert.rejects(readOn, (error) => hasCode(error, "removed"));
});

test("events and seats end with their channel, and one that never was is an error", async () => {
  const { api } = await newPlayer();
  const { channel_id } = await newRound(api);
  const [news, seat] = [events(api, channel_id), await Seat.take(api, channel_id)];
  assert.equal((await news.next()).value?.type, "snapshot");
  await assert.rejects(seat.enter({ number: 2 }, ["quite"]), { reason: "round_not_started" });
  await api.delete("/v1/channels/{channel_id}", { path: { channel_id } });
  while (!(await news.next()).done);
  assert.deepEqual(await seat.enter({ number: 1 }, ["quite"]), []);
  assert.ok((await seat.rounds().next()).done);
  await assert.rejects(events(api, "never").next(), (error) => hasCode(error, "not_found"));
});

test("a signal ends the wait for an event at once, and is no outage", async () => {
  const { api, network } = await newPlayer();
  const { id, cursor } = await api.create("/v1/channels", { body: { name: "Quiet" } });
  const [controller, reachable] = [new AbortController(), heard(api.reachability)];
  const next = events(api, id, { after: cursor, signal: controller.signal }).next();
  await until(() => network.requests.length === 2);
  controller.abort();
  assert.ok(network.requests[1]?.signal.aborted);
  await assert.rejects(next, { name: "AbortError" });
  assert.deepEqual(reachable, []);
});

test("following a busy channel leaves the player some of their rate", async () => {
  const batch = { events: [{ type: "added_later", data: {} }], cursor: "1" };
  const api = new Client({ baseUrl, fetch: () => Promise.resolve(Response.json(batch)) });
  const [news, started] = [events(api, "busy"), performance.now()];
  for (let count = 0; count < 4; count++) await news.next();
  assert.ok(performance.now() - started >= 290);
});

test("a list is read to its end, with its query on every page", async () => {
  const { api, network } = await newPlayer();
  const { items } = await api.get("/v1/presets");
  const paged = [];
  for await (const each of every(api, "/v1/presets", { query: { limit: 1 } })) paged.push(each);
  assert.deepEqual(paged, items);
  assert.equal(network.requests.length, 1 + items.length);
});

test("a word is found by its folded letters, and across an edge only with wrap", () => {
  const board = { size: 4, wrap: false, tiles: BOARD };
  const words = ["Quíte", "solar", "loll", "hmec", "qit", ""];
  assert.deepEqual(findWords(board, words, { foldings: { í: "i" } }), ["Quíte", "solar"]);
  assert.deepEqual(findWords({ ...board, wrap: true }, words), ["solar", "hmec"]);
});

test("a token's link keeps the server's path, and its name stays text", () => {
  assert.equal(
    tokenLink("https://quince.test/games/#/play", "A&B bot", "play", "host"),
    "https://quince.test/games/#/tokens?name=A%26B%20bot&scopes=play,host",
  );
});
