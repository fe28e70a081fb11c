/** Signing in and out, and the cookie that brings a guest back where storage has been emptied. */
import { computed } from "@preact/signals";
import { ApiError, hasCode, SessionCookie, sleep } from "@quince/client";
import { api } from "../api/client.ts";
import type { Player } from "../api/types.ts";
import { wordQueue } from "../api/words.ts";
import { GRACE_SECONDS } from "../channels/seat.ts";
import { unprinted } from "../groups/unprinted.ts";
import { t } from "../messages/text.ts";
import { currentRoute, keepingRoute, navigate } from "../state/route.ts";
import { forgetPlayer, isGuest, me, player, setPlayer, syncPlayer } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { within } from "../state/time.ts";

/** How long signing out waits for the server, at each step. */
const PATIENCE_MS = 1500;
/** Stored from a guest's signing out until the server has taken their cookie away. */
const STALE_COOKIE = "signed-out";

const cookie = new SessionCookie(api);
let restoring = Promise.resolve();

/** Resolves once it is known whether the cookie has a player for this browser. */
export const restored = () => restoring;

/** Safari empties a site's storage after a week without a visit, but spares a server's cookie. */
export function keepGuestCookie() {
  if (recall(STALE_COOKIE, false)) void dropCookie();
  else if (!player.value) {
    restoring = cookie.restore().then((found) => {
      if (found && !syncPlayer()) setPlayer(found);
    });
  }
  const session = computed(() => player.value && `${player.value.token} ${player.value.username}`);
  session.subscribe(() => {
    if (!player.value) return;
    remember(STALE_COOKIE, null);
    void cookie.save(player.value.token);
  });
}

async function dropCookie() {
  await cookie.save(null);
  remember(STALE_COOKIE, null);
}

/** Goes on trying for as long as the page is open. */
export async function endSession(token: string) {
  const path = { session_id: "current" };
  try {
    await api.delete("/v1/me/sessions/{session_id}", { path, token, retry: true, keepalive: true });
  } catch (error) {
    // A refusal means that it has ended already.
    if (!(error instanceof ApiError)) throw error;
  }
}

/** The channels that a player hosts or sits in. */
async function channelsOf({ token }: Player) {
  const query = { mine: true, limit: 100 };
  return (await api.get("/v1/channels", { query, token })).items;
}

async function groupsOf({ token }: Player) {
  return (await api.get("/v1/groups", { token })).items;
}

/** The browser forgets first, so that this works with no network. */
export async function signOut() {
  const leaving = me();
  const { token } = leaving;
  const channels = channelsOf(leaving).catch(() => []);
  await within(PATIENCE_MS, Promise.all([wordQueue.sendAll(leaving), channels]));
  navigate("/", { replace: true });
  forgetPlayer();
  if (!leaving.username) remember(STALE_COOKIE, true);

  async function tidyUp() {
    // Every tab's screen goes first, and pauses its game with this token.
    await sleep(PATIENCE_MS / 5);
    // Another device of theirs keeps a seat that it is using.
    const query = { grace_seconds: GRACE_SECONDS };
    const seats = (await channels).map(({ id }) =>
      api.delete("/v1/channels/{channel_id}/players/me", {
        path: { channel_id: id },
        query,
        token,
      }),
    );
    await Promise.allSettled(seats);
  }
  const end = () => void endSession(token);
  addEventListener("pagehide", end, { once: true });
  void within(PATIENCE_MS, Promise.all([dropCookie(), tidyUp()])).then(() => {
    removeEventListener("pagehide", end);
    end();
  });
}

/** An account's password is proved first, since someone else may be at this computer. */
export async function deletePlayer(password: string) {
  const { username } = me();
  if (username) {
    const signIn = api.post("/v1/sessions", { body: { username, password }, token: null });
    const proof = await signIn.catch((error: unknown) => {
      throw hasCode(error, "unauthorized")
        ? new Error(t("refusals.wrong_current_password"))
        : error;
    });
    await endSession(proof.token);
  }
  await api.delete("/v1/me");
  forgetPlayer();
  void cookie.save(null);
}

/** What a guest would leave behind by becoming someone else. When in doubt, they have played. */
export async function belongingsOf(guest: Player) {
  const query = { limit: 1 };
  const any = (list: Promise<{ items: unknown[] }>) =>
    list.then(
      ({ items }) => items.length > 0,
      () => true,
    );
  const [games, rounds, groups, channels] = await Promise.all([
    any(api.get("/v1/games", { query })),
    any(api.get("/v1/me/history", { query })),
    groupsOf(guest).catch(() => null),
    channelsOf(guest).catch(() => []),
  ]);
  const hosted = channels.filter(({ hosting, group }) => hosting && !group);
  return { played: games || rounds || groups?.length !== 0, hosted, groups: groups ?? [] };
}

/** Passes what this browser's guest hosts and owns to the player who is about to take their place. */
async function handOver(heir: Player) {
  const guest = player.value;
  if (!guest || !isGuest(guest) || guest.id === heir.id) return;
  for (const { id, hosting, group } of await channelsOf(guest)) {
    // A group's channels are hosted by whoever owns the group.
    if (!hosting || group) continue;
    await api.patch("/v1/channels/{channel_id}", {
      path: { channel_id: id },
      body: { host: heir.id },
    });
  }
  for (const { id, role, invitation: sent } of await groupsOf(guest)) {
    if (role !== "owner") continue;
    const path = { group_id: id };
    // A new code would end the one that has been sent round.
    const invitation = sent ?? (await api.post("/v1/groups/{group_id}/invitation", { path })).code;
    await api.put("/v1/groups/{group_id}/members/me", {
      path,
      body: { invitation },
      token: heir.token,
    });
    await api.patch("/v1/groups/{group_id}/members/{player_id}", {
      path: { ...path, player_id: heir.id },
      body: { role: "owner" },
    });
  }
}

/** Takes up a new session. If the guest's channels and groups cannot follow, the guest stays. */
export async function switchTo(next: Player, become = setPlayer) {
  try {
    await handOver(next);
  } catch (error) {
    void endSession(next.token);
    throw error;
  }
  // Cards sign pupils in, so they must not stay behind with someone else.
  if (player.value && player.value.id !== next.id) unprinted.update(() => ({}));
  // A guest who followed a program's link signs in to answer it as the account.
  if (currentRoute().startsWith("/tokens?")) keepingRoute(() => become(next));
  else become(next);
}
