/** The server's languages, their words, and its presets. */

import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { insist, network } from "./http.js";

/** Those on offer, and those that games were dealt with. @type {{offered: Language[], dealt: Record<string, Language>}} */
const known = observable({ offered: [], dealt: {} });

/** Read afresh, because the operator can add one at any time. @returns {Promise<Language[]>} */
export async function languages() {
  if (!network.reachable && known.offered.length) return known.offered;
  const items = [];
  for (let query = "?"; query;) {
    const page = await insist("GET", `/v1/languages${query}`, { token: null });
    items.push(...page.items);
    query = page.next && `?after=${page.next}`;
  }
  return (known.offered = items);
}

/** @param {string} id */
export async function language(id) {
  const isWanted = (/** @type {Language} */ each) => each.id === id;
  const found = known.offered.find(isWanted) ?? (await languages()).find(isWanted);
  if (!found) throw new Error(t("errors.noLanguage", { id }));
  return found;
}

/** As it was dealt, though its list may have gone since. @param {Game} game @param {AbortSignal} signal */
export async function languageOfGame({ id }, signal) {
  /** @type {Language} */
  const dealt = await insist("GET", `/v1/games/${id}/language`, { signal });
  known.dealt = { ...known.dealt, [dealt.id]: dealt };
  return dealt;
}

/** Among those already read, so a view may ask. @param {string} id @returns {Language | undefined} */
function knownLanguage(id) {
  return known.offered.find((each) => each.id === id) ?? known.dealt[id];
}

/** @param {string} id */
export function languageName(id) {
  return knownLanguage(id)?.name ?? id;
}

/** A list with no frequencies calls every word common, which a screen must not repeat. @param {string} id */
export function knowsCommon(id) {
  return knownLanguage(id)?.knows_common ?? true;
}

/** @returns {Promise<Preset[]>} */
export async function presets() {
  return (await insist("GET", "/v1/presets", { token: null })).items;
}

/**
 * Null for a word that the list lacks.
 * @param {string} id @param {string} word @param {boolean} [familySafe]
 * @returns {Promise<Schema<"DefinedWord"> | null>}
 */
export function lookUp(id, word, familySafe) {
  const query = familySafe ? "?family_safe=true" : "";
  return insist("GET", `/v1/words/${id}/${encodeURIComponent(word)}${query}`).catch(() => null);
}
