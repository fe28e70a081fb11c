/** For tests against the real server at QUINCE_URL, which tests/clients/test_libraries.py starts. */

import type { TestContext } from "node:test";

import {
  Client,
  sleep,
  type ClientOptions,
  type Emitter,
  type Schema,
  type Store,
} from "../src/index.ts";

export const baseUrl = process.env.QUINCE_URL ?? "";
export const BOARD = "QU I T E S A R N L O P D M E C H".split(" ");

/** Stands between a client and the server, and fails when told to. */
export class Network {
  state: "up" | "down" | "losing replies" = "up";
  /** Every request that was tried. */
  readonly requests: Request[] = [];
  readonly #streams: AbortController[] = [];

  readonly fetch = async (request: Request): Promise<Response> => {
    this.requests.push(request);
    const { state } = this;
    if (state === "down") throw new TypeError("fetch failed");
    const line = new AbortController();
    if (request.headers.get("Accept") === "text/event-stream") this.#streams.push(line);
    request.signal.addEventListener("abort", () => line.abort());
    const reply = await fetch(request, { signal: line.signal });
    if (state === "losing replies") throw new TypeError("fetch failed");
    return reply;
  };

  get openStreams(): number {
    return this.#streams.filter(({ signal }) => !signal.aborted).length;
  }

  cut(): void {
    this.state = "down";
    for (const stream of this.#streams) stream.abort();
  }
}

export type Player = Schema<"PlayerWithToken">;

/** One more connection of a player's. */
export function connect(me: Player, options: Partial<ClientOptions> = {}) {
  const network = new Network();
  const api = new Client({ baseUrl, token: () => me.token, fetch: network.fetch, ...options });
  return { me, api, network };
}

export async function newPlayer(name = "Ann") {
  return connect(await new Client({ baseUrl }).post("/v1/players", { body: { name } }));
}

/** A new channel, in which this player's long round has begun. */
export async function newRound(api: Client) {
  const rules = { start_seconds: 0, round_seconds: 3600 };
  const { id } = await api.create("/v1/channels", {
    body: { name: "Test", boards: [BOARD], rules },
  });
  const path = { channel_id: id };
  await api.put("/v1/channels/{channel_id}/players/me", { path });
  await until(
    async () => (await api.get("/v1/channels/{channel_id}", { path })).phase === "playing",
  );
  return { ...path, number: 1 };
}

export function memoryStore(items = new Map<string, string>()): Store {
  return {
    keys: () => [...items.keys()],
    get: (key) => JSON.parse(items.get(key) ?? "null") as unknown,
    set: (key, value) => void items.set(key, JSON.stringify(value)),
    delete: (key) => void items.delete(key),
  };
}

/** A list that grows with each event. */
export function heard<T>(emitter: Emitter<T>): T[] {
  const events: T[] = [];
  emitter.on((event) => events.push(event));
  return events;
}

/** A signal that aborts when the test ends. */
export function lifetime(test: TestContext): AbortSignal {
  const controller = new AbortController();
  test.after(() => controller.abort());
  return controller.signal;
}

export async function until(condition: () => unknown): Promise<void> {
  const deadline = performance.now() + 30_000;
  while (!(await condition())) {
    if (performance.now() > deadline) throw new Error(`Waited in vain for ${String(condition)}`);
    await sleep(50);
  }
}
