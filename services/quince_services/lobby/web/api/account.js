/** Accounts, and the session of each device. */

import { ApiError, insist, request, sleep } from "./http.js";
import { session } from "./session.js";
import { WordList } from "./word-list.js";

/** How long signing out waits for the last words to arrive. */
const LAST_WORDS_MS = 1500;

/** Make the player an account, or change it. Resolves to the recovery code. @param {Record<string, string>} values */
export async function saveAccount({ username, password, current_password = password }) {
  const { token } = session.me;
  // A guest needs no current password, unless the reply to their first try was lost.
  const body = { username, password, current_password };
  /** @type {Schema<"Account">} */
  const saved = await request("PUT", "/v1/me/account", { body });
  if (session.player?.token === token) session.become({ ...session.me, username: saved.username });
  return saved.recovery_code;
}

// A 401 to signing in is about the password or code. Sent with a token, it would drop that token.

/** @param {Record<string, string>} values */
export async function signIn({ username, password }) {
  const body = { username: username.trim(), password };
  session.become(await request("POST", "/v1/sessions", { body, token: null }));
}

/** Resolves to the next recovery code. @param {Record<string, string>} values @returns {Promise<string>} */
export async function recover({ username, code, password }) {
  const body = { username: username.trim(), recovery_code: code.trim(), password };
  const { recovery_code, ...player } = await request("POST", "/v1/recoveries", {
    body,
    token: null,
  });
  session.become(player);
  return recovery_code;
}

/** A new session, which this browser has not taken up yet. @param {string} code @param {AbortSignal} signal @returns {Promise<Player>} */
export function redeem(code, signal) {
  return insist("POST", "/v1/sessions", { body: { code }, token: null, signal });
}

/** Goes on trying for as long as the page is open. @param {string} token */
export function endSession(token) {
  return insist("DELETE", "/v1/me/sessions/current", { token, keepalive: true }).catch((error) => {
    // It has ended already.
    if (!(error instanceof ApiError)) throw error;
  });
}

/** The browser forgets first, so that this works with no network. @param {() => void} leaveScreen */
export async function signOut(leaveScreen) {
  const { token } = session.me;
  await Promise.race([WordList.sendAll(), sleep(LAST_WORDS_MS)]);
  leaveScreen();
  // A game pauses as its screen is left, which takes the token.
  await sleep(0);
  session.wipe();
  endSession(token);
}

/** True when in doubt, as on a server with no archive. */
export function hasPlayed() {
  const lists = ["/v1/games?limit=1", "/v1/me/history?limit=1"].map((path) => request("GET", path));
  return Promise.all(lists).then(
    (pages) => pages.some(({ items }) => items.length),
    () => true,
  );
}
