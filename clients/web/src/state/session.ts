/** Who is playing in this browser. All of its tabs share one player. */
import { computed, signal } from "@preact/signals";
import type { Player } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { forgetEverything, onStorage, recall, remember } from "./storage.ts";

const current = signal(recall<Player | null>("player", null));
/** Whether storage took the player. If so, their absence from it means that they have signed out. */
let saved = true;

export const player = computed(() => current.value);
export const playerId = computed(() => current.value?.id);

export const isGuest = ({ username, managed }: Player) => !username && !managed;

/** The player, for code that runs only once there is one. */
export function me(): Player {
  if (!current.value) throw new Error(t("errors.noPlayer"));
  return current.value;
}

export function setPlayer(next: Player) {
  saved = remember("player", next);
  current.value = next;
}

/** Leaves nothing for the next person at this browser. */
export function forgetPlayer() {
  current.value = null;
  forgetEverything();
}

/** Takes up what another tab has stored, and returns the player. */
export function syncPlayer() {
  const found = recall("player", saved ? null : current.peek());
  if (JSON.stringify(found) !== JSON.stringify(current.peek())) current.value = found;
  return found;
}

/** Whether a reload would lose the player, as it does where storage is blocked. */
export const isPlayerUnsaved = () => Boolean(current.peek()) && !saved;

onStorage("player", syncPlayer);
// A page that Back restores has heard no storage event.
addEventListener("pageshow", syncPlayer);
