/** The names that the server gives in English, or a language in itself, as the interface has them. */

import { interfaceLanguage, type MessageKey, t } from "./text.ts";

interface Named {
  id: string;
  name: string;
}

const GONE_PLAYERS: Record<string, MessageKey> = {
  "Deleted player": "names.deleted",
  "Removed player": "names.removed",
};

const HOUSE_PLAYERS: Record<string, MessageKey> = {
  novice: "names.houseNovice",
  casual: "names.houseCasual",
  expert: "names.houseExpert",
};
const STANDING_CHANNELS: Record<string, MessageKey> = {
  euclidian: "names.euclidian",
  "non-euclidian": "names.nonEuclidian",
  bots: "names.bots",
};
const PARTS_OF_SPEECH: Record<string, MessageKey> = {
  noun: "names.noun",
  verb: "names.verb",
  adjective: "names.adjective",
  adverb: "names.adverb",
};

/** Changes a reply or an event in place, so that no screen can show one of these untranslated. */
export function translateNames<T>(data: T): T {
  if (typeof data !== "object" || !data) return data;
  Object.values(data).forEach(translateNames);
  if ("id" in data && "name" in data && typeof data.name === "string")
    data.name = nameOf(data as Named);
  return data;
}

/** With a capital, as it mostly stands alone. */
export function nameOfLanguage(id: string, language = interfaceLanguage()) {
  const [first = "", ...rest] = new Intl.DisplayNames(language, { type: "language" }).of(id) ?? id;
  return first.toLocaleUpperCase(language) + rest.join("");
}

function translated(names: Record<string, MessageKey>, name = "") {
  const key = Object.hasOwn(names, name) && names[name];
  return key ? t(key) : undefined;
}

export function nameOfPart(part: string) {
  return translated(PARTS_OF_SPEECH, part) ?? part;
}

function nameOf(thing: Named) {
  if ("foldings" in thing) return wordList(thing);
  if ("phase" in thing) return standingChannel(thing) ?? thing.name;
  return housePlayer(thing) ?? translated(GONE_PLAYERS, thing.name) ?? thing.name;
}

/** One that its operator has named keeps that name. */
function wordList({ id, name }: Named) {
  return /^[a-z]{2}$/.test(id) && name === nameOfLanguage(id, id) ? nameOfLanguage(id) : name;
}

/** Undefined for any other channel. */
export function standingChannel({ id }: { id: string }) {
  const [, kind, words = "en"] = /^(.*?)(?:-([a-z]{2}))?$/.exec(id) ?? [];
  const name = translated(STANDING_CHANNELS, kind);
  if (!name || words === interfaceLanguage()) return name;
  return t("names.inLanguage", { name, language: nameOfLanguage(words) });
}

function housePlayer({ id }: Named) {
  const [, level, nth] = /^house-(\w+)-(\d+)$/.exec(id) ?? [];
  const name = translated(HOUSE_PLAYERS, level);
  return !name || nth === "1" ? name : t("names.numbered", { name, number: Number(nth) });
}
