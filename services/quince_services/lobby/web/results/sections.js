/** The panels of words that results are made of. */

import { session } from "../api/session.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { person } from "../ui/person.js";
import { panel } from "./results-view.js";

/** @typedef {import("./results-view.js").Section} Section */

/** @param {Results} results */
export function mySheet({ players }) {
  return players.find(({ id }) => id === session.player?.id);
}

/** Best first, each with its points. @param {ScoredWord[]} words @param {string} status */
function scored(words, status) {
  const chosen = words.filter((word) => word.status === status);
  return chosen.sort((a, b) => b.points - a.points).map((word) => ({ ...word, note: word.points }));
}

/** @type {Section} */
export function uniqueWords({ players }, list) {
  const sheets = players.map((sheet) => {
    const words = scored(sheet.words, "unique");
    const body = words.length
      ? list(`Unique words of ${sheet.name}`, words)
      : h("p", "hint", "None.");
    return h("div", "sheet", h("h3", {}, person(sheet)), body);
  });
  return panel("Unique words", "found by one player", sheets);
}

/** In a solo game, where every known word is unique. @type {Section} */
export function ownWords({ players }, list) {
  const words = scored(players[0]?.words ?? [], "unique");
  return words.length
    ? panel("Your words", plural(words.length, "word"), list("Your words", words))
    : null;
}

/** @type {Section} */
export function sharedWords({ players, rules }, list) {
  /** @type {Map<string, Word & {note: string}>} */
  const shared = new Map();
  for (const { name, words } of players) {
    for (const word of words.filter(({ status }) => status === "shared")) {
      const earlier = shared.get(word.word)?.note;
      shared.set(word.word, { ...word, note: earlier ? `${earlier}, ${name}` : name });
    }
  }
  if (!shared.size) return null;
  const fate = rules.shared_words === "cancel" ? "score for nobody" : "score for each finder";
  return panel("Shared words", fate, list("Shared words", [...shared.values()]));
}

/** In a solo game, where nobody votes. @type {Section} */
export function questionableWords({ players }, list) {
  const words = scored(players[0]?.words ?? [], "questionable");
  if (!words.length) return null;
  return panel("Questionable words", "not in the dictionary", list("Questionable words", words));
}

/** Both lists of a challenge, this player's first. @type {Section} */
export function sideBySide(results, list) {
  const mine = mySheet(results);
  const sheets = [...results.players].sort((a, b) => Number(b === mine) - Number(a === mine));
  const columns = sheets.map((sheet) => {
    const words = [...sheet.words]
      .sort((a, b) => b.points - a.points)
      .map((word) => ({
        ...word,
        note: word.status === "questionable" ? `${word.points} ?` : word.points,
        mark: word.status === "shared" ? "shared" : undefined,
      }));
    return h(
      "div",
      "sheet",
      h("h3", {}, person(sheet)),
      h("p", "score", plural(sheet.points, "point")),
      list(`Words of ${sheet.name}`, words),
    );
  });
  return panel("Side by side", "shared words cancel", h("div", "duel", columns));
}

/** @type {Section} */
export function allWords({ solution }, list) {
  const me = session.player?.id ?? "";
  /** @param {string} title @param {SolutionWord[]} entries */
  const group = (title, entries) => {
    const items = entries.map((entry) => ({
      ...entry,
      note: entry.points,
      mark: entry.found_by.includes(me) ? "found" : entry.found_by.length ? "taken" : "missed",
    }));
    const found = items.filter(({ mark }) => mark === "found").length;
    const count = h("span", "count", `you found ${found} of ${items.length.toLocaleString("en")}`);
    return (
      items.length > 0 &&
      h("div", "sheet columns", h("h3", {}, title, " ", count), list(title, items))
    );
  };
  const rivals = solution.some(({ found_by }) => found_by.some((id) => id !== me));
  const key = h(
    "p",
    "hint key",
    h("span", "found", "found by you"),
    rivals && h("span", "taken", "taken by another"),
    h("span", "missed", "missed"),
  );
  return panel(
    "All words",
    plural(solution.length, "word"),
    solution.length ? key : h("p", "hint", "This board holds no word that the server knows."),
    group(
      "Common words",
      solution.filter(({ common }) => common),
    ),
    group(
      "Rarer words",
      solution.filter(({ common }) => !common),
    ),
  );
}
