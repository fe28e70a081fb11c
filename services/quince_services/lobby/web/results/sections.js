/** The panels of words that results are made of. */

import { knowsCommon } from "../api/catalogue.js";
import { session } from "../api/session.js";
import { listed, t } from "../messages/text.js";
import { capped } from "../ui/capped.js";
import { h } from "../ui/dom.js";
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
  /** @param {Sheet} sheet */
  const wordsOf = (sheet) => {
    const words = scored(sheet.words, "unique");
    const body = words.length
      ? list(t("results.uniqueOf", { name: sheet.name }), words)
      : h("p", "hint", t("results.noWords"));
    return h("div", { class: "sheet", key: sheet.id }, h("h3", {}, person(sheet)), body);
  };
  const sheets = capped("unique", players, (shown) => shown.map(wordsOf));
  return panel(t("results.unique"), t("results.uniqueHint"), sheets);
}

/** In a solo game, where every known word is unique. @type {Section} */
export function ownWords({ players }, list) {
  const words = scored(players[0]?.words ?? [], "unique");
  return words.length
    ? panel(
        t("results.yourWords"),
        t("play.words", { count: words.length }),
        list(t("results.yourWords"), words),
      )
    : null;
}

/** Each word once, with all who entered it. @param {Sheet[]} players @param {string} status */
export function wordsWithStatus(players, status) {
  /** @type {Map<string, Word & {names: string[]}>} */
  const found = new Map();
  for (const { name, words } of players) {
    for (const word of words.filter((each) => each.status === status)) {
      found.set(word.word, { ...word, names: [...(found.get(word.word)?.names ?? []), name] });
    }
  }
  return [...found.values()];
}

/** @type {Section} */
export function sharedWords({ players, rules }, list) {
  const shared = wordsWithStatus(players, "shared");
  if (!shared.length) return null;
  const items = shared.map((word) => ({ ...word, note: listed(word.names) }));
  const fate =
    rules.shared_words === "cancel" ? t("results.sharedCancel") : t("results.sharedScore");
  return panel(t("results.shared"), fate, list(t("results.shared"), items));
}

/** In a solo game, where nobody votes. @type {Section} */
export function questionableWords({ players }, list) {
  const words = scored(players[0]?.words ?? [], "questionable");
  if (!words.length) return null;
  return panel(
    t("results.questionable"),
    t("results.questionableHint"),
    list(t("results.questionable"), words),
  );
}

/** Both lists of a challenge, this player's first. @type {Section} */
export function sideBySide(results, list) {
  const mine = mySheet(results);
  const sheets = [...results.players].sort((a, b) => Number(b === mine) - Number(a === mine));
  const columns = sheets.map((sheet) => {
    /** @type {import("./results-view.js").Item[]} */
    const words = [...sheet.words]
      .sort((a, b) => b.points - a.points)
      .map((word) => ({
        ...word,
        note:
          word.status === "questionable"
            ? t("results.doubtful", { points: word.points })
            : word.points,
        mark: word.status === "shared" ? "shared" : undefined,
      }));
    return h(
      "div",
      "sheet",
      h("h3", {}, person(sheet)),
      h("p", "score", t("results.points", { count: sheet.points })),
      list(t("results.wordsOf", { name: sheet.name }), words),
    );
  });
  return panel(t("results.sideBySide"), t("results.sideBySideHint"), h("div", "duel", columns));
}

/** @type {Section} */
export function allWords(results, list) {
  const { solution } = results;
  const me = mySheet(results)?.id ?? "";
  /** @param {string} title @param {SolutionWord[]} entries */
  const group = (title, entries) => {
    /** @type {import("./results-view.js").Item[]} */
    const items = entries.map((entry) => ({
      ...entry,
      note: entry.points,
      mark: entry.found_by.includes(me) ? "found" : entry.found_by.length ? "taken" : "missed",
    }));
    const all = items.length;
    const found = items.filter(({ mark }) => mark === (me ? "found" : "taken")).length;
    const tally = me
      ? t("results.youFound", { found, all })
      : t("rounds.theyFound", { found, all });
    const count = h("span", "count", tally);
    return (
      items.length > 0 &&
      h("div", "sheet columns", h("h3", {}, title, " ", count), list(title, items))
    );
  };
  const rivals = solution.some(({ found_by }) => found_by.some((id) => id !== me));
  const key = h(
    "p",
    "hint key",
    me && h("span", "found", t("results.foundByYou")),
    rivals && h("span", "taken", me ? t("results.taken") : t("rounds.foundByPlayer")),
    h("span", "missed", t("results.missed")),
  );
  return panel(
    t("results.all"),
    t("play.words", { count: solution.length }),
    solution.length ? key : h("p", "hint", t("results.emptyBoard")),
    group(
      knowsCommon(results.language) ? t("results.common") : t("results.wordsColumn"),
      solution.filter(({ common }) => common),
    ),
    group(
      t("results.rarer"),
      solution.filter(({ common }) => !common),
    ),
  );
}
