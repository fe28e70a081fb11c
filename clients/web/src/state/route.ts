/**
 * The address of the screen, which is the URL's fragment. Each history entry notes whose it is.
 * One whose player has left this browser leads to the title, in whichever tab it comes up.
 */
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { playerId } from "./session.ts";

interface Entry {
  owner?: string;
  /** Whether opening it took a seat in a channel. */
  tookSeat?: boolean;
}

export const historyEntry = () => (history.state ?? {}) as Entry;
export const noteInHistory = (changes: Entry) =>
  history.replaceState({ ...historyEntry(), ...changes }, "");

const current = signal({ route: "", count: 0, isNew: false, fromTitle: false });

/** The screen is made afresh for each visit. A new one is not a return by Back or a reload. */
export const visit = computed(() => current.value);
export const currentRoute = () => location.hash.slice(1);
export const isTitle = (route: string) => route === "" || route === "/";

function arrive() {
  const { owner } = historyEntry();
  if (owner && owner !== playerId.peek()) history.replaceState(null, "", "#/");
  noteInHistory({ owner: playerId.peek() });
  const { route, count } = current.peek();
  const fromTitle = count > 0 && isTitle(route);
  current.value = { route: currentRoute(), count: count + 1, isNew: !owner, fromTitle };
}

/** Opens a screen. With `replace`, Back skips the one that is left. */
export function navigate(route: string, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", `#${route}`);
  else if (route !== currentRoute()) history.pushState(null, "", `#${route}`);
  arrive();
}

/** Opens the same screen afresh. */
export const reopen = arrive;

/** Changes the address of the screen that is shown, without opening it afresh. */
export function rewriteRoute(route: string) {
  history.replaceState(history.state, "", `#${route}`);
}

/** Changes the player, and keeps the screen's address for the next one. */
export function keepingRoute(changePlayer: () => void) {
  batch(() => {
    noteInHistory({ owner: undefined });
    changePlayer();
  });
}

addEventListener("hashchange", arrive);
effect(() => {
  void playerId.value;
  untracked(arrive);
});
