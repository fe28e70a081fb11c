// Plays a round with the types that openapi-typescript generates. The argument is a URL.

import createClient from "openapi-fetch";
import type { components, paths } from "./quince.js";

type Schemas = components["schemas"];
declare const process: { argv: string[] };

const baseUrl = process.argv[2];

function ok<T>({ data, error }: { data?: T; error?: Schemas["Problem"] }): T {
  if (data === undefined) throw new Error(`Refused: ${error?.detail}`);
  return data;
}

const me = ok(
  await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Ann" } }),
);
const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${me.token}` } });
const channel = ok(
  await api.POST("/v1/channels", {
    params: { header: { "Idempotency-Key": "first" } },
    body: {
      name: "Generated",
      boards: [["QU", "I", "T", "S", "A", "E", "L", "O", "P"]],
      rules: { start_seconds: 0, round_seconds: 4 },
    },
  }),
);
const path = { channel_id: channel.id };

async function* events(after: string): AsyncGenerator<Schemas["Event"]> {
  for (;;) {
    const params = { path, query: { after, wait: 30 } };
    const batch = ok(await api.GET("/v1/channels/{channel_id}/events", { params }));
    // The route is also a stream, which is text. Only a client that asks for it gets that.
    if (typeof batch === "string") throw new Error("A stream came.");
    if (!batch.events.length) throw new Error("The long poll did not wait.");
    yield* batch.events;
    after = batch.cursor;
  }
}

async function enterWords({ number, board }: Schemas["RoundStarted"]) {
  const sent = await api.POST("/v1/channels/{channel_id}/rounds/{number}/words", {
    params: { path: { ...path, number } },
    body: { words: [board.tiles.slice(0, 3).join(""), "zebra"] },
  });
  for (const { word, verdict } of ok(sent).verdicts) console.log(word, verdict);
}

ok(await api.PUT("/v1/channels/{channel_id}/players/me", { params: { path } }));
for await (const event of events(channel.cursor)) {
  if (event.type === "player_joined") console.log(event.data.player.name, "joined");
  if (event.type === "round_started") await enterWords(event.data);
  if (event.type === "results_ready") {
    const params = { path: { ...path, number: event.data.number } };
    const results = await api.GET("/v1/channels/{channel_id}/rounds/{number}/results", { params });
    const [{ name, points }] = ok(results).players;
    console.log(name, "scored", points);
    break;
  }
}
