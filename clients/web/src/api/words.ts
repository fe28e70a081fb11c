/** The player's words in each round and game, and those that never made it there. */
import { type Signal, signal } from "@preact/signals";
import { type ListedWord, type Target, type WordList, WordQueue } from "@quince/client";
import { me, playerId } from "../state/session.ts";
import { recall, remember, stored, storedNames } from "../state/storage.ts";
import { api } from "./client.ts";

export const wordQueue = new WordQueue(api, {
  keys: storedNames,
  get: (key) => recall<unknown>(key, null),
  set: (key, value) => void remember(key, value),
  delete: (key) => void remember(key, null),
});

export const wordList = (target: Target) => wordQueue.list(me(), target);

const followed = new WeakMap<WordList, Signal<ListedWord[]>>();

/** A list's words, in the order of entry. A component or an effect that asks follows them. */
export function wordsOf(list: WordList) {
  let words = followed.get(list);
  if (!words) {
    const made = (words = signal(list.words));
    list.changed.on(() => (made.value = list.words));
    followed.set(list, made);
  }
  return words.value;
}

/** Why the results differ from what the player did: too late to add, to remove, or to enter. */
export type Lateness = "lost" | "kept" | "unentered";

const KEPT_LATE_WORDS = 500;
const late = stored<{ of: string; word: string; why: Lateness }[]>("late-words", []);

function nameOf(target: Target) {
  const round = "game_id" in target ? target.game_id : `${target.channel_id}/${target.number}`;
  return `${playerId.value}:${round}`;
}

export function noteLateWords(target: Target, why: Lateness, words: string[]) {
  const added = words.map((word) => ({ of: nameOf(target), word, why }));
  if (added.length) late.update((all) => [...all, ...added].slice(-KEPT_LATE_WORDS));
}

export function lateWords(target: Target, why: Lateness) {
  const found = late.value.filter((each) => each.of === nameOf(target) && each.why === why);
  return [...new Set(found.map(({ word }) => word))];
}
