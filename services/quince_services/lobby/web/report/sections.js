/** The parts of a report. */

import { tellApart } from "../channels/names.js";
import { facts, listed, locale, t } from "../messages/text.js";
import { h } from "../ui/dom.js";

/** @typedef {Schema<"PlayerReport">} PlayerReport */

/** Why a word may have scored nothing. @type {Record<string, MessageKey>} */
const STATUSES = {
  shared: "report.shared",
  teammate: "report.teammate",
  questionable: "report.questionable",
  struck: "report.struck",
};

/** @param {Schema<"Report">} report */
export function reportSections(report) {
  const players = report.players.map(tellApart(report.players));
  const focus = focusWords(players);
  const byName = [...players].sort((a, b) =>
    a.name.localeCompare(b.name, locale(), { numeric: true }),
  );
  return [
    focus.length > 0 && section(t("report.missedMost"), h("ul", "report-focus", focus.map(bar))),
    section(t("report.who"), h("ul", "report-players", byName.map(playerEntry))),
  ];
}

/** @param {string} title @param {HTMLElement} list */
function section(title, list) {
  return h("section", { class: "panel", "aria-label": title }, h("h2", {}, title), list);
}

/** Each counts only those who played a board that held it. @param {PlayerReport[]} players */
function focusWords(players) {
  const found = players.flatMap(({ focus_found }) => focus_found);
  const missed = players.flatMap(({ focus_missed }) => focus_missed);
  return [...new Set([...missed, ...found])]
    .map((word) => {
      const among = (/** @type {string[]} */ words) => words.filter((it) => it === word).length;
      return { word, count: among(missed), of: among(missed) + among(found) };
    })
    .sort((a, b) => b.count - a.count || a.word.localeCompare(b.word, locale()));
}

/** @param {{word: string, count: number, of: number}} missed */
function bar({ word, count, of }) {
  const share = h("span", "report-bar");
  share.style.setProperty("--share", `${(100 * count) / of}%`);
  const text = h("span", "count", t("report.missedBy", { count, of }));
  return h("li", { key: word }, h("b", {}, word), share, text);
}

/** @param {PlayerReport} player */
function playerEntry({ id, name, team, rounds, points, words, focus_found, focus_missed }) {
  const of = focus_found.length + focus_missed.length;
  const summary = facts(
    team,
    t("results.points", { count: points }),
    t("play.words", { count: words.length }),
    t("report.rounds", { count: rounds }),
    of > 0 && t("report.focusFound", { count: focus_found.length, of }),
  );
  /** @param {string} label @param {string[]} items @param {string} [look] */
  const line = (label, items, look = "") =>
    items.length > 0 &&
    h("div", look, h("dt", {}, label), h("dd", {}, listed([...new Set(items)])));
  /** @param {(word: Schema<"ReportedWord">) => boolean} test */
  const those = (test) => words.filter(test).map(({ word }) => word);
  return h(
    "li",
    { key: id },
    h("div", "panel-head", h("h3", { dir: "auto" }, name), h("p", "hint", summary)),
    h(
      "dl",
      {},
      line(t("report.missed"), focus_missed, "report-missed"),
      line(t("report.found"), focus_found, "report-found"),
      line(
        t("report.scored"),
        those(({ points }) => points > 0),
      ),
      Object.entries(STATUSES).map(([status, label]) =>
        line(
          t(label),
          those((word) => word.status === status && !word.points),
        ),
      ),
    ),
  );
}
