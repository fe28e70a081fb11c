import type { Client } from "./client.ts";
import type { Arguments, Reply, Route } from "./types.ts";

interface Page<Item = unknown> {
  items: Item[];
  next: string | null;
}

/** The routes that give a list. */
export type ListRoute = {
  [R in Route<"get">]: Reply<"get", R> extends Page ? R : never;
}[Route<"get">];

type ItemOf<R extends ListRoute> = Reply<"get", R> extends Page<infer Item> ? Item : never;

/** Each item of a list, with its pages read as they are needed, and again if they fail. */
export async function* every<R extends ListRoute>(
  client: Client,
  route: R,
  ...[options]: Arguments<"get", R>
): AsyncGenerator<ItemOf<R>, void> {
  const get = client.get as (route: R, options: object) => Promise<Page<ItemOf<R>>>;
  let { query } = (options ?? {}) as { query?: object };
  for (;;) {
    const { items, next } = await get(route, { retry: true, ...options, query });
    yield* items;
    if (next === null) return;
    query = { ...query, after: next };
  }
}
