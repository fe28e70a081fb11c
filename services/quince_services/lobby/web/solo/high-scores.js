/** The high-score tables. */

import { insist } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { observable, watch } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { onChange, segments } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { options } from "../ui/options.js";
import { table } from "../ui/table.js";
import { timers } from "./new-game.js";

const ROWS = 10;

/** A timer's seconds, or "daily". @param {Game} game */
function tableOf({ daily, rules }) {
  return daily ? "daily" : (rules.round_seconds ?? 0);
}

/** @param {string | number} which @param {Game} [game] @returns {Promise<HighScore[]>} */
async function read(which, game) {
  const day = game?.daily ?? new Date().toISOString().slice(0, 10);
  const query = which === "daily" ? `daily=${day}` : `round_seconds=${which}`;
  const language = game?.language ?? session.me.language;
  return (await insist("GET", `/v1/high-scores?language=${language}&${query}&limit=${ROWS}`)).items;
}

/** @param {HighScore} score @param {Game} [game] */
function isOf(score, game) {
  return score.ended_at === game?.ended_at && score.name === game.name;
}

/** A finished game's place in its table, if it shows there. @param {Game} game */
export async function placeOf(game) {
  if (!game.ranked) return null;
  return (await read(tableOf(game), game)).find((score) => isOf(score, game))?.rank ?? null;
}

/** @param {Game} [game] Open at this game's table, and mark its row. */
export function openHighScores(game) {
  /** @type {{chosen: string | number, scores: HighScore[] | null, problem: string}} */
  const state = observable({
    chosen: game?.ranked ? tableOf(game) : options.seconds,
    scores: null,
    problem: "",
  });
  /** @param {HTMLInputElement} control */
  const choose = ({ value }) => (state.chosen = value === "daily" ? value : Number(value));

  liveDialog(t("solo.highScores"), () => [
    onChange(
      segments(
        t("solo.table"),
        "table",
        [...timers(t("solo.untimed")), ["daily", t("solo.dailyTable")]],
        state.chosen,
      ),
      choose,
    ),
    h(
      "div",
      { class: "high-scores", "aria-live": "polite" },
      state.problem || (state.scores && scoreTable(state.scores, game)),
    ),
  ]);
  watch(
    () => state.chosen,
    async (asked) => {
      const found = await read(asked, game).then(
        (scores) => ({ scores, problem: "" }),
        (error) => ({ problem: messageOf(error) }),
      );
      if (asked === state.chosen) Object.assign(state, found);
    },
  );
}

/** @param {HighScore[]} scores @param {Game} [game] */
function scoreTable(scores, game) {
  if (!scores.length) return h("p", "empty", t("solo.noScores"));
  const rows = scores.map((score) => ({
    cells: [
      score.rank,
      h("bdi", {}, score.name),
      h("strong", {}, score.points),
      h("small", {}, score.number ?? "–"),
      h("small", {}, score.date),
    ],
    mine: isOf(score, game),
  }));
  return table(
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
}
