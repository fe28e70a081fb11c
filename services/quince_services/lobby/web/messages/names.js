/** The names that the server gives in English, or a language in itself, as the interface has them. */

import { interfaceLanguage, t } from "./text.js";

/** @typedef {{id: string, name: string}} Named */

const DELETED_NAME = "Deleted player";

/** @type {Record<string, MessageKey>} */
const HOUSE_PLAYERS = {
  novice: "names.houseNovice",
  casual: "names.houseCasual",
  expert: "names.houseExpert",
};
/** @type {Record<string, MessageKey>} */
const STANDING_CHANNELS = {
  euclidian: "names.euclidian",
  "non-euclidian": "names.nonEuclidian",
  bots: "names.bots",
};
/** @type {Record<string, MessageKey>} */
const PARTS_OF_SPEECH = {
  noun: "names.noun",
  verb: "names.verb",
  adjective: "names.adjective",
  adverb: "names.adverb",
};

/**
 * Changes a reply or an event in place, so that no screen can show one of these untranslated.
 * @template T @param {T} data @returns {T}
 */
export function translateNames(data) {
  if (typeof data !== "object" || !data) return data;
  Object.values(data).forEach(translateNames);
  if ("id" in data && "name" in data && typeof data.name === "string")
    data.name = nameOf(/** @type {Named} */ (data));
  return data;
}

/** With a capital, as it mostly stands alone. @param {string} id @param {string} [language] */
export function nameOfLanguage(id, language = interfaceLanguage()) {
  const [first, ...rest] = new Intl.DisplayNames(language, { type: "language" }).of(id) ?? id;
  return first.toLocaleUpperCase(language) + rest.join("");
}

/** @param {string} part */
export function nameOfPart(part) {
  return part in PARTS_OF_SPEECH ? t(PARTS_OF_SPEECH[part]) : part;
}

/** @param {Named} thing */
function nameOf(thing) {
  if ("foldings" in thing) return wordList(thing);
  if ("phase" in thing) return standingChannel(thing) ?? thing.name;
  return housePlayer(thing) ?? (thing.name === DELETED_NAME ? t("names.deleted") : thing.name);
}

/** One that its operator has named keeps that name. @param {Named} list */
function wordList({ id, name }) {
  return /^[a-z]{2}$/.test(id) && name === nameOfLanguage(id, id) ? nameOfLanguage(id) : name;
}

/** @param {Named} channel */
function standingChannel({ id }) {
  const [, kind, words = "en"] = /^(.*?)(?:-([a-z]{2}))?$/.exec(id) ?? [];
  if (!(kind in STANDING_CHANNELS)) return null;
  const name = t(STANDING_CHANNELS[kind]);
  if (words === interfaceLanguage()) return name;
  return t("names.inLanguage", { name, language: nameOfLanguage(words) });
}

/** @param {Named} player */
function housePlayer({ id }) {
  const [, level, nth] = /^house-(\w+)-(\d+)$/.exec(id) ?? [];
  if (!(level in HOUSE_PLAYERS)) return null;
  const name = t(HOUSE_PLAYERS[level]);
  return nth === "1" ? name : t("names.numbered", { name, number: Number(nth) });
}
