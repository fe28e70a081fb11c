/** The player as the server has them, which is the truth: another device may change them. */

import { request, sleep } from "./http.js";
import { session } from "./session.js";

/** On a slow network, what is remembered will do for now. */
const PATIENCE_MS = 1000;

/** @param {Record<string, string>} body */
export async function makePlayer(body) {
  // Another tab may have made one, before this request or during it.
  if (session.catchUp()) return;
  const made = await request("POST", "/v1/players", { body });
  if (!session.catchUp()) session.become(made);
}

export function refreshPlayer() {
  const known = session.player;
  if (!known) return;
  const adopt = (/** @type {Player} */ { name, language, username }) => {
    const now = { ...known, name, language, username };
    const changed = JSON.stringify(now) !== JSON.stringify(known);
    // A change that was made meanwhile is newer than this reply.
    if (changed && session.player === known) session.become(now);
  };
  return Promise.race([request("GET", "/v1/me").then(adopt, () => {}), sleep(PATIENCE_MS)]);
}

/** @param {{name?: string, language?: string}} body */
export async function changePlayer(body) {
  const { token } = session.me;
  const changed = await request("PATCH", "/v1/me", { body });
  if (session.player?.token === token) session.become({ ...changed, token });
}

export async function deletePlayer() {
  await request("DELETE", "/v1/me");
  session.wipe();
}
