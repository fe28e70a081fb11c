/** The server's word languages, and their words. */
import { type Signal, signal } from "@preact/signals";
import { every } from "@quince/client";
import { spelledOut } from "../rules/fold.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { api, reachable } from "./client.ts";
import type { Language, Word } from "./types.ts";

const offered = signal<Language[] | undefined>(undefined);
/** As games were dealt with them, though their lists may have gone since. */
const dealt = signal<Partial<Record<string, Language>>>({});

/** Read afresh, because the operator can add one at any time. */
export async function readLanguages(signal?: AbortSignal) {
  if (!reachable.value && offered.value) return offered.value;
  const all: Language[] = [];
  for await (const each of every(api, "/v1/languages", { token: null, signal })) all.push(each);
  return (offered.value = all);
}

/** The languages on offer, or undefined until they have been read. */
export const useLanguages = () => useQuery(readLanguages, []).data;

export function noteDealt(language: Language) {
  dealt.value = { ...dealt.value, [language.id]: language };
}

const known = (id: string) => offered.value?.find((each) => each.id === id) ?? dealt.value[id];

/** Among the languages that have been read. */
export const languageName = (id: string) => known(id)?.name ?? id;

/** False for the player's own language, which goes without saying. */
export const foreignName = (id: string) => id !== player.value?.language && languageName(id);

/** A list with no frequencies calls every word common, which a screen must not repeat. */
export const knowsCommon = (id: string) => known(id)?.knows_common ?? true;

/** Resolves to null for a word that the list lacks. */
export function lookUp(language: string, word: string, familySafe = false) {
  const query = { family_safe: familySafe || undefined };
  return api
    .get("/v1/words/{language}/{word}", { path: { language, word }, query, retry: true })
    .catch(() => null);
}

const spellings = new Map<string, Signal<string | undefined>>();

/** A word as it was typed. Tiles may hide a letter, as in `buesse`, and then the dictionary is asked. */
export function spellingOf(language: Language, { word, display }: Word) {
  const mayHide = spelledOut(language).some(([, letters]) => word.includes(letters));
  if (display !== word || !mayHide) return display;
  const key = `${language.id} ${word}`;
  if (!spellings.has(key)) {
    const spelling = signal<string | undefined>(undefined);
    spellings.set(key, spelling);
    void lookUp(language.id, word).then((found) => (spelling.value = found?.display));
  }
  return spellings.get(key)?.value ?? display;
}
