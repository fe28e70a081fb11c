/** How those who took up a challenge did. Dictionary words decide it, or nonsense would win. */

import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { sideBySide } from "../results/sections.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { table } from "../ui/table.js";

/** The results as they are with only dictionary words scoring. @param {GameResults} results @returns {GameResults} */
export function byDictionary(results) {
  const players = results.players.map((sheet) => ({
    ...sheet,
    points: sheet.verified_points,
    rank:
      1 + results.players.filter((other) => other.verified_points > sheet.verified_points).length,
    words: sheet.words.map((word) => (word.verified ? word : { ...word, points: 0 })),
  }));
  return { ...results, players: players.sort((a, b) => a.rank - b.rank) };
}

/** @param {Challenge} challenge */
export function takers({ id, takers, player }) {
  const sent = player.id === session.player?.id;
  const rows = takers.map((taker) => {
    // The first release kept only `points`.
    const points = taker.verified_points ?? taker.points;
    const against = taker.challenger_verified_points ?? taker.challenger_points;
    const mine = taker.id === session.player?.id;
    const name = person({ ...taker, bot: false });
    const opener = {
      type: "button",
      class: "taker",
      title: t("solo.seeWords"),
      onclick: () => openWords(id, taker),
    };
    const open = (sent || mine) && points !== null;
    return {
      cells: [
        verdict(points, against),
        open ? h("button", opener, name) : name,
        points ?? "–",
        against ?? "–",
      ],
      mine,
    };
  });
  if (!rows.length) return panel(t("solo.takersTitle"), "", h("p", "hint", t("solo.noTakers")));
  const rival = sent ? t("solo.yoursColumn") : t("solo.challengerColumn");
  const headings = [
    t("solo.resultColumn"),
    t("results.playerColumn"),
    t("results.pointsColumn"),
    rival,
  ];
  return panel(
    t("solo.takersTitle"),
    sent ? t("solo.takersHint") : "",
    table(t("solo.takers"), headings, rows),
  );
}

/** @param {number | null} points @param {number | null} against */
function verdict(points, against) {
  if (points === null || against === null) return t("solo.playing");
  return [t("solo.lost"), t("solo.tied"), t("solo.won")][Math.sign(points - against) + 1];
}

/** @param {string} challenge @param {Schema<"Taker">} taker */
async function openWords(challenge, { id, name }) {
  /** @type {GameResults | undefined} */
  const results = await request("GET", `/v1/challenges/${challenge}/takers/${id}/results`).catch(
    notifyOf,
  );
  if (!results) return;
  const displays = new Map(results.solution.map(({ word, display }) => [word, display]));
  /** @param {import("../ui/word-buttons.js").Item} item */
  const item = ({ word, mark, note }) =>
    h(
      "li",
      `word ${mark ?? ""}`,
      h("span", { class: "spelling", lang: results.language }, displays.get(word) ?? word),
      " ",
      h("small", {}, note),
    );
  const lists = sideBySide(byDictionary(results), (label, items) =>
    h("ul", { class: "words", "aria-label": label }, items.map(item)),
  );
  openDialog(t("solo.gameOf", { name }), lists);
}
