import { addressOf, Client, type ClientOptions } from "./client.ts";
import type { Schema } from "./types.ts";

/** Make a player, and give their client. Keep `me.token` to be that player again. */
export async function newPlayer(options: ClientOptions, body: Schema<"NewPlayer">) {
  const me = await new Client(options).post("/v1/players", { body, token: null });
  return { me, api: new Client({ ...options, token: () => me.token }) };
}

/** The page on which a person makes a token for your program, with its form filled in. */
export function tokenLink(baseUrl: string, name: string, ...scopes: string[]): string {
  const query = `name=${encodeURIComponent(name)}&scopes=${scopes.join()}`;
  return `${addressOf(baseUrl)}/#/tokens?${query}`;
}
