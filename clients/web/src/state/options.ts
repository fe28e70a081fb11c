/** The player's options, remembered between visits. */
import type { RuleChanges } from "../api/types.ts";
import { stored } from "./storage.ts";

export interface Options extends Required<Pick<RuleChanges, "checking" | "density" | "long_word">> {
  sound: boolean;
  letters: "normal" | "large";
  /** The timer of a solo game. 0 turns it off. */
  seconds: number;
}

const DEFAULTS: Options = {
  sound: true,
  letters: "normal",
  seconds: 180,
  checking: "full",
  density: "normal",
  long_word: 0,
};

const chosen = stored<Partial<Options>>("options", {});

export const options = (): Options => ({ ...DEFAULTS, ...chosen.value });

export function setOptions(changes: Partial<Options>) {
  chosen.update((before) => ({ ...before, ...changes }));
}
