/**
 * New cards. The server shows each only once, so this browser keeps them until their owner says that
 * they are printed, or leaves it. That adds no risk: the token beside them can make new ones.
 */
import type { Player } from "../api/types.ts";
import { stored } from "../state/storage.ts";

/** By `owner:pupil`. */
export const unprinted = stored<Record<string, string>>("cards", {});

export const hasUnprintedCards = ({ id }: Player) =>
  Object.entries(unprinted.value).some(([key, card]) => card && key.startsWith(`${id}:`));
