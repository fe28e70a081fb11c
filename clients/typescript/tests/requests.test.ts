import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { test } from "node:test";

import { Client, SessionCookie } from "../src/index.ts";
import { baseUrl, BOARD, connect, heard, newPlayer, newRound, until } from "./support.ts";

test("a refusal carries the server's problem, and is not repeated", async () => {
  const { api, network } = await newPlayer();
  await assert.rejects(api.patch("/v1/me", { body: { name: "" }, retry: true }), (error) => {
    const { status, code, errors } = error as Record<string, object>;
    assert.deepEqual([status, code, Object.keys(errors ?? {})], [422, "invalid", ["name"]]);
    return true;
  });
  assert.equal(network.requests.length, 1);
});

test("the types refuse what the contract does not have", async () => {
  const { api } = await newPlayer();
  // @ts-expect-error No such field in the request.
  await assert.rejects(api.patch("/v1/me", { body: { nickname: "A" } }), { status: 422 });
  // @ts-expect-error The path needs its id.
  await assert.rejects(api.get("/v1/games/{game_id}"), { status: 404 });
  // @ts-expect-error No such field in the reply.
  assert.equal((await api.get("/v1/me")).nickname, undefined);
});

test("a retry outlasts an outage, which is reported once", async () => {
  const { api, network, me } = await newPlayer();
  const reachable = heard(api.reachability);
  network.state = "down";
  await assert.rejects(api.get("/v1/me"), { status: 0, code: "offline" });
  const reply = api.get("/v1/me", { retry: true });
  await until(() => network.requests.length >= 3);
  network.state = "up";
  assert.equal((await reply).id, me.id);
  assert.deepEqual(reachable, [false, true]);
});

test("a retry waits as long as a proxy's Retry-After asks", async () => {
  const times: number[] = [];
  const { api } = connect((await newPlayer()).me, {
    fetch: async (request) =>
      times.push(performance.now()) > 1
        ? fetch(request)
        : new Response("<h1>Away</h1>", { status: 503, headers: { "Retry-After": "1" } }),
  });
  await api.get("/v1/me", { retry: true });
  const [first = 0, second = 0] = times;
  assert.ok(second - first >= 990);
});

test("a retry does not wait for a cap to lift, or for a contest to close", async () => {
  const problems = [
    { status: 429, code: "rate_limited", reason: "too_many_channels" },
    { status: 409, code: "results_pending", reason: "contest_not_closed" },
  ];
  for (const problem of problems) {
    const api = new Client({
      baseUrl,
      fetch: () => Promise.resolve(Response.json(problem, problem)),
    });
    const signal = AbortSignal.timeout(5000);
    await assert.rejects(api.get("/v1/me", { retry: true, signal }), problem);
  }
});

test("a redirect is named, and never turns a write into a read", async (t) => {
  const old = createServer(({ url }, reply) =>
    reply.writeHead(301, { Location: `${baseUrl}${url}`, Connection: "close" }).end(),
  );
  t.after(() => old.close());
  await once(old.listen(0, "127.0.0.1"), "listening");
  const api = new Client({ baseUrl: `http://127.0.0.1:${(old.address() as AddressInfo).port}` });
  await assert.rejects(api.create("/v1/channels", { body: { name: "Club" } }), {
    message: `The server has moved to ${baseUrl}/v1/channels.`,
  });
});

test("an aborted request stops trying", async () => {
  const { api, network } = await newPlayer();
  network.state = "down";
  const controller = new AbortController();
  const reply = api.get("/v1/me", { retry: true, signal: controller.signal });
  controller.abort();
  await assert.rejects(reply, { name: "AbortError" });
  assert.equal(network.requests.length, 1);
});

test("asking again after a lost reply makes one game, and after a reply another", async () => {
  const { api, network } = await newPlayer();
  const start = () => api.create("/v1/games", { body: { board: BOARD } });
  network.state = "losing replies";
  await assert.rejects(start(), { code: "offline" });
  network.state = "up";
  await start();
  assert.equal((await api.get("/v1/games")).items.length, 1);
  await start();
  assert.equal((await api.get("/v1/games")).items.length, 2);
});

test("a token that the server refuses is reported", async () => {
  const { api, me } = await newPlayer();
  const refused = heard(api.unauthorized);
  await assert.rejects(api.get("/v1/me", { token: null }), { status: 401 });
  await api.delete("/v1/me/sessions/{session_id}", { path: { session_id: "current" } });
  assert.deepEqual(refused, []);
  await assert.rejects(api.get("/v1/me"), { status: 401 });
  assert.deepEqual(refused, [me.token]);
});

test("files go up and come down", async () => {
  const { api } = await newPlayer();
  const preview = await api.post("/v1/word-lists/preview", { body: new Blob(["trap\nsolar\n"]) });
  assert.match(JSON.stringify(preview), /solar/);
  const { channel_id } = await newRound(api);
  const file = await api.download("/v1/channels/{channel_id}/report.csv", { path: { channel_id } });
  assert.match(file.type, /^text\/csv/);
});

test("the base address may have a path and a page's fragment, and needs a scheme", async () => {
  assert.throws(() => new Client({ baseUrl: "localhost:8000" }), /begins with http/);
  const api = new Client({
    baseUrl: "https://school.example/quince/#/play",
    fetch: ({ url }) => fetch(url.replace("https://school.example/quince", baseUrl)),
  });
  assert.ok((await api.get("/v1/presets")).items.length);
});

test("the session cookie holds what was saved last", async () => {
  const { me } = await newPlayer();
  let jar = "";
  const { api } = connect(me, {
    async fetch(request) {
      request.headers.set("Cookie", jar);
      const reply = await fetch(request);
      jar = reply.headers.get("Set-Cookie")?.split(";")[0] ?? jar;
      return reply;
    },
  });
  const cookie = new SessionCookie(api);
  await cookie.save(me.token);
  assert.deepEqual(await cookie.restore(), me);
  await Promise.all([cookie.save(me.token), cookie.save(null)]);
  assert.equal(await cookie.restore(), null);
});
