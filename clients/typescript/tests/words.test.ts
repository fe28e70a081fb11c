import assert from "node:assert/strict";
import { test } from "node:test";

import { Client, WordQueue, type Store, type WordList } from "../src/index.ts";
import {
  baseUrl,
  BOARD,
  connect,
  heard,
  memoryStore,
  newPlayer,
  newRound,
  until,
} from "./support.ts";

function enter(list: WordList, ...words: string[]) {
  for (const word of words) list.add({ word, path: null });
}

const spelled = (words: { word: string }[] = []) => words.map(({ word }) => word);

/** Ann's round, and a way to open it in tabs that share a store. */
async function playing(store: Store = memoryStore()) {
  const { api, me } = await newPlayer();
  const round = await newRound(api);
  const path = { channel_id: round.channel_id };
  return {
    api,
    me,
    round,
    store,
    onServer: async () => spelled((await api.get("/v1/channels/{channel_id}", { path })).me?.words),
    stop: () => api.post("/v1/channels/{channel_id}/stop", { path }),
    tab(this: void) {
      const { api, network } = connect(me);
      const queue = new WordQueue(api, store);
      return { network, queue, list: queue.list(me, round) };
    },
    /** One that is closed before any reply comes. */
    doomedTab(this: void) {
      const silent = new Client({ baseUrl, fetch: () => new Promise(() => {}) });
      return new WordQueue(silent, store).list(me, round);
    },
  };
}

test("changes show at once, and arrive in order when the network returns", async () => {
  const { tab, onServer, store } = await playing();
  const { list, network } = tab();
  const refused = heard(list.refused);
  network.state = "down";
  enter(list, "trap", "soap", "zebra");
  list.remove("soap");
  enter(list, "solar");
  assert.deepEqual(spelled(list.words.filter(({ pending }) => pending)), [
    "trap",
    "zebra",
    "solar",
  ]);
  network.state = "up";
  await list.send();
  assert.deepEqual(await onServer(), ["trap", "solar"]);
  assert.deepEqual(spelled(list.words), ["trap", "solar"]);
  assert.deepEqual([spelled(refused), store.keys()], [["zebra"], []]);
});

test("a word whose reply was lost is accepted once", async () => {
  const { list, network } = (await playing()).tab();
  const [accepted, refused] = [heard(list.accepted), heard(list.refused)];
  network.state = "losing replies";
  enter(list, "trap");
  await until(() => network.requests.length > 1);
  network.state = "up";
  await list.send();
  assert.deepEqual([accepted, refused], [["trap"], []]);
});

test("two tabs never write over each other's unsent words", async () => {
  const { tab, doomedTab, onServer, me } = await playing();
  const [first, second] = [doomedTab(), doomedTab()];
  enter(first, "trap");
  enter(second, "solar");
  enter(first, "quite");
  const { queue } = tab();
  assert.ok(queue.anyUnsent(me));
  await queue.sendAll(me);
  assert.deepEqual((await onServer()).sort(), ["quite", "solar", "trap"]);
  assert.ok(!queue.anyUnsent(me));
});

test("a tab does not bring back a word that another has taken back", async () => {
  const { tab, onServer } = await playing();
  const first = tab();
  first.network.state = "down";
  enter(first.list, "trap");
  const second = tab();
  assert.deepEqual(spelled(second.list.words), ["trap"]);
  first.list.remove("trap");
  first.network.state = "up";
  await first.list.send();
  await second.list.send();
  assert.deepEqual(await onServer(), []);
});

test("unsent words arrive as the first releases stored them, and only for their player", async () => {
  const { tab, onServer, store, me, round } = await playing();
  const address = `/v1/channels/${round.channel_id}/rounds/1`;
  store.set(`unsent:other:${address}`, [{ word: "quite", path: null }]);
  store.set(`unsent:${me.id}:${address}`, [
    { word: "trap", path: [2, 6, 5, 10] },
    { word: "soap", path: null },
    { word: "soap", path: null, remove: true },
    { word: "solar", path: null },
  ]);
  await tab().queue.sendAll(me);
  assert.deepEqual(await onServer(), ["trap", "solar"]);
  assert.deepEqual(store.keys(), [`unsent:other:${address}`]);
});

test("words arrive though the store keeps nothing", async () => {
  const { tab, onServer } = await playing({ ...memoryStore(), set() {} });
  const { list } = tab();
  enter(list, "trap", "solar");
  await list.send();
  assert.deepEqual(await onServer(), ["trap", "solar"]);
});

test("only the changes that came too late are reported", async () => {
  const { api, tab, round, stop } = await playing();
  const { list, queue, network } = tab();
  const undelivered = heard(queue.undelivered);
  enter(list, "quite");
  await list.send();
  network.state = "down";
  enter(list, "trap", "solar");
  list.remove("quite");
  const body = { words: ["trap"] };
  await api.post("/v1/channels/{channel_id}/rounds/{number}/words", { path: round, body });
  await stop();
  network.state = "up";
  await list.send();
  assert.deepEqual(undelivered, [{ target: round, lost: ["solar"], kept: ["quite"] }]);
});

test("late words are reported while a contest keeps its game's results back", async () => {
  const { api, me } = await newPlayer();
  const group = await api.create("/v1/groups", { body: { name: "Club", kind: "friends" } });
  const ofGroup = { path: { group_id: group.id } };
  const contest = await api.create("/v1/groups/{group_id}/contests", {
    ...ofGroup,
    body: { name: "Cup", due_at: new Date(Date.now() + 3_600_000).toISOString(), boards: [BOARD] },
  });
  const { code: invitation } = await api.post("/v1/groups/{group_id}/invitation", ofGroup);
  const bob = await newPlayer("Bob");
  await bob.api.put("/v1/groups/{group_id}/members/me", { ...ofGroup, body: { invitation } });
  const path = { game_id: (await api.create("/v1/games", { body: { contest: contest.id } })).id };
  await api.post("/v1/games/{game_id}/words", { path, body: { words: ["trap"] } });
  await api.post("/v1/games/{game_id}/give-up", { path });
  const list = new WordQueue(api).list(me, path);
  const undelivered = heard(list.undelivered);
  enter(list, "trap", "solar");
  await until(() => undelivered.length);
  assert.deepEqual(undelivered, [{ target: path, lost: ["solar"], kept: [] }]);
});

test("a word that meets a pause waits for the game to resume", async () => {
  const { api, me } = await newPlayer();
  const path = { game_id: (await api.create("/v1/games", { body: { board: BOARD } })).id };
  const list = new WordQueue(api).list(me, path);
  const stops = heard(list.stopped);
  await api.post("/v1/games/{game_id}/pause", { path });
  enter(list, "trap");
  await list.send();
  assert.deepEqual([stops.length, list.unsent], [1, 1]);
  await api.post("/v1/games/{game_id}/resume", { path });
  await list.send();
  assert.deepEqual(spelled((await api.get("/v1/games/{game_id}", { path })).words), ["trap"]);
});

test("clearing the queue leaves nothing stored, and sends no more", async () => {
  const { tab, onServer, store } = await playing();
  const { list, queue, network } = tab();
  network.state = "down";
  enter(list, "trap");
  const sending = list.send();
  queue.clear();
  network.state = "up";
  await sending;
  assert.deepEqual([store.keys(), await onServer()], [[], []]);
});
