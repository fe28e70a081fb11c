/** The player as the server has them, which is the truth: another device may change them. */
import { randomId } from "@quince/client";
import { me, player, setPlayer, syncPlayer } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { api } from "./client.ts";
import type { Schema } from "./types.ts";

/** An invitation works once, so the key that gets a lost reply again must outlast a reload. */
const UNANSWERED_KEY = "new-player-key";

export async function makePlayer(body: Schema<"NewPlayer">) {
  // Another tab may have made one, before this request or during it.
  if (syncPlayer()) return;
  const idempotencyKey = recall(UNANSWERED_KEY, randomId());
  remember(UNANSWERED_KEY, idempotencyKey);
  const made = await api.create("/v1/players", { body, idempotencyKey });
  remember(UNANSWERED_KEY, null);
  if (!syncPlayer()) setPlayer(made);
}

/** Never rejects. */
export async function refreshPlayer() {
  const known = player.peek();
  const found = known && (await api.get("/v1/me").catch(() => null));
  // A change that was made meanwhile is newer than this reply.
  if (!found || syncPlayer()?.token !== known.token || player.peek() !== known) return;
  const next = { ...known, ...found };
  if (JSON.stringify(next) !== JSON.stringify(known)) setPlayer(next);
}

export async function changePlayer(body: Schema<"PlayerChanges">) {
  const { token } = me();
  const changed = await api.patch("/v1/me", { body });
  if (syncPlayer()?.token === token) setPlayer({ ...changed, token });
}
