/** The game on screen, for Help to explain. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Language, Rules } from "../api/types.ts";
import type { Group } from "../rules/describe.ts";

export interface CurrentGame {
  name: string;
  rules: Rules;
  solo: boolean;
  group?: Group;
  language?: Language;
}

export const currentGame = signal<CurrentGame | null>(null);

export function useCurrentGame(game: CurrentGame) {
  useLayoutEffect(() => {
    currentGame.value = game;
    return () => void (currentGame.value = null);
  }, [game]);
}
