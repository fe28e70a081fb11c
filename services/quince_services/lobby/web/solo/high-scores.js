/** The high-score tables. */

import { languages } from "../api/catalogue.js";
import { insist } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { observable, watch } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { languageMenu, onChange, segments } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { options } from "../ui/options.js";
import { table } from "../ui/table.js";
import { timers } from "./new-game.js";

/** All that a table keeps. */
const ROWS = 100;

/** A timer's seconds, or "daily". @param {Game} game */
function tableOf({ daily, rules }) {
  return daily ? "daily" : (rules.round_seconds ?? 0);
}

/** @param {string} language @param {string | number} which @param {Game} [game] */
function pathOf(language, which, game) {
  const day = game?.daily ?? new Date().toISOString().slice(0, 10);
  const query = which === "daily" ? `daily=${day}` : `round_seconds=${which}`;
  return `/v1/high-scores?language=${language}&${query}&limit=${ROWS}`;
}

/** @param {HighScore} score @param {Game[]} games */
function isOf(score, games) {
  return games.some(({ ended_at, name }) => score.ended_at === ended_at && score.name === name);
}

/** @param {Game[]} mine Their rows are marked. @param {Game} [game] Open at this game's table. */
export async function openHighScores(mine, game) {
  /** @type {{offered: Language[], language: string, chosen: string | number, scores: HighScore[] | null, problem: string}} */
  const state = observable({
    offered: [],
    language: game?.language ?? session.me.language,
    chosen: game?.ranked ? tableOf(game) : options.seconds,
    scores: null,
    problem: "",
  });
  /** @param {HTMLInputElement} control */
  const choose = ({ value }) => (state.chosen = value === "daily" ? value : Number(value));
  const tables = () =>
    segments(
      t("solo.table"),
      "table",
      [...timers(t("solo.untimed")), ["daily", t("solo.dailyTable")]],
      state.chosen,
    );

  liveDialog(t("solo.highScores"), () => [
    onChange(
      languageMenu(state.offered, state.offered.length ? state.language : ""),
      ({ value }) => (state.language = value),
    ),
    onChange(tables(), choose),
    h(
      "div",
      { class: "high-scores", "aria-live": "polite" },
      state.problem || (state.scores && scoreTable(state.scores, mine)),
    ),
  ]);
  const path = () => pathOf(state.language, state.chosen, game);
  watch(path, async (asked) => {
    Object.assign(state, { scores: null, problem: "" });
    const found = await insist("GET", asked).then(
      (/** @type {{items: HighScore[]}} */ { items }) => ({
        scores: items.filter(({ points }) => points > 0),
      }),
      (error) => ({ problem: messageOf(error) }),
    );
    if (asked === path()) Object.assign(state, found);
  });
  state.offered = await languages();
}

/** @param {HighScore[]} scores @param {Game[]} mine */
function scoreTable(scores, mine) {
  if (!scores.length) return h("p", "empty", t("solo.noScores"));
  const place = scores.find((score) => isOf(score, mine))?.rank;
  const rows = scores.map((score) => ({
    cells: [
      score.rank,
      h("bdi", {}, score.name),
      h("strong", {}, score.points),
      h("small", {}, score.number ?? "–"),
      h("small", {}, score.date),
    ],
    mine: isOf(score, mine),
  }));
  const all = table(
    t("solo.scoreTable"),
    [
      t("results.rankColumn"),
      t("solo.name"),
      t("results.pointsColumn"),
      t("solo.gameColumn"),
      t("solo.dateColumn"),
    ],
    rows,
  );
  return [place !== undefined && h("p", "place", t("solo.yourPlace", { place })), all];
}
