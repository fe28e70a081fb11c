/** The contests whose results a player has opened in this browser. */
import { playerId } from "../state/session.ts";
import { stored } from "../state/storage.ts";

/** Far more than the server lists as having come in. */
const KEPT = 100;
const seen = stored<string[]>("seen-results", []);
const entry = (id: string) => `${playerId.value}:${id}`;

export const isSeen = (id: string) => seen.value.includes(entry(id));

export function noteSeen(...ids: string[]) {
  seen.update((before) => [...new Set([...before, ...ids.map(entry)])].slice(-KEPT));
}
