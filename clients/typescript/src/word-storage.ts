/**
 * Where unsent words wait. Each change has a key of its own, so that tabs which share a store never
 * write over each other: `unsent:PLAYER:API_PATH ORDER RANDOM`. The value is a list of changes.
 * A key that ends at the path holds a whole queue, as the first releases stored it.
 */

import { randomId } from "./idempotency.ts";
import type { Schema } from "./types.ts";

/** A solo game, or one round of a channel. */
export type Target = { game_id: string } | { channel_id: string; number: number };

/** A folded word. `display` is how the player spelled it, and is what is sent. */
export type NewWord = Omit<Schema<"Word">, "display"> & { display?: string };

/** A word to add or to take back. */
export type Change = NewWord & { remove?: boolean };

/** Lasting storage for JSON values, such as a wrapper of `localStorage`. No method may throw. */
export interface Store {
  keys(): string[];
  get(key: string): unknown;
  set(key: string, value: unknown): void;
  delete(key: string): void;
}

export interface Entry {
  key: string;
  order: number;
  change: Change;
}

export function queueName(playerId: string, target: Target): string {
  const path =
    "game_id" in target
      ? `/v1/games/${target.game_id}`
      : `/v1/channels/${target.channel_id}/rounds/${target.number}`;
  return `unsent:${playerId}:${path}`;
}

/** An entry that sorts after these, even if the clock has been set back. */
export function newEntry(name: string, change: Change, after: Entry[]): Entry {
  const order = Math.max(Date.now(), ...after.map((entry) => entry.order + 1));
  return { key: `${name} ${order} ${randomId()}`, order, change };
}

export function storedEntries(store: Store, name: string): Entry[] {
  return store.keys().flatMap((key) => {
    const [queue, order = 0] = key.split(" ");
    const changes = queue === name && store.get(key);
    if (!Array.isArray(changes)) return [];
    return changes.map((change: Change) => ({ key, order: Number(order), change }));
  });
}

/** The games and rounds for which a player has changes stored. One may come more than once. */
export function storedTargets(store: Store, playerId: string): Target[] {
  return store.keys().flatMap((key): Target[] => {
    if (!key.startsWith(`unsent:${playerId}:`)) return [];
    const [, kind, id, number] = /:\/v1\/(\w+)\/([\w-]+)(?:\/rounds\/(\d+))?/.exec(key) ?? [];
    if (!id) return [];
    return [kind === "games" ? { game_id: id } : { channel_id: id, number: Number(number) }];
  });
}
