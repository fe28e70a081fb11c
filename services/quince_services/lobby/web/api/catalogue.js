/** The server's languages, their words, and its presets. */

import { t } from "../messages/text.js";
import { insist } from "./http.js";

/** @type {Language[]} */
let known = [];

/** Read afresh, because the operator can add one at any time. @returns {Promise<Language[]>} */
export async function languages() {
  const items = [];
  for (let query = "?"; query;) {
    const page = await insist("GET", `/v1/languages${query}`, { token: null });
    items.push(...page.items);
    query = page.next && `?after=${page.next}`;
  }
  return (known = items);
}

/** @param {string} id */
export async function language(id) {
  const isWanted = (/** @type {Language} */ each) => each.id === id;
  const found = known.find(isWanted) ?? (await languages()).find(isWanted);
  if (!found) throw new Error(t("errors.noLanguage", { id }));
  return found;
}

/** @returns {Promise<Preset[]>} */
export async function presets() {
  return (await insist("GET", "/v1/presets", { token: null })).items;
}

/** None for a word that has none. @param {string} id @param {string} word @returns {Promise<Definition[]>} */
export function definitions(id, word) {
  return insist("GET", `/v1/words/${id}/${encodeURIComponent(word)}`).then(
    (found) => found.definitions,
    () => [],
  );
}
