/** The high-score tables. */

import { insist } from "../api/http.js";
import { session } from "../api/session.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { segments } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { options } from "../ui/options.js";
import { table } from "../ui/table.js";
import { TIMERS } from "./new-game.js";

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
  if (!game.ranked) return undefined;
  return (await read(tableOf(game), game)).find((score) => isOf(score, game))?.rank;
}

/** @param {Game} [game] Open at this game's table, and mark its row. */
export function openHighScores(game) {
  let chosen = game?.ranked ? tableOf(game) : options.seconds;
  const untimed = TIMERS.map(
    ([value, text]) => /** @type {[string | number, string]} */ ([value, value ? text : "Untimed"]),
  );
  const tables = segments("Table", "table", [...untimed, ["daily", "Daily"]], chosen);
  const body = h("div", { class: "high-scores", "aria-live": "polite" });

  async function draw() {
    const asked = chosen;
    const content = await read(asked, game).then((scores) => scoreTable(scores, game), messageOf);
    if (asked === chosen) fill(body, content);
  }
  tables.addEventListener("change", ({ target }) => {
    chosen = /** @type {HTMLInputElement} */ (target).value;
    draw();
  });
  openDialog("High Scores", tables, body);
  draw();
}

/** @param {HighScore[]} scores @param {Game} [game] */
function scoreTable(scores, game) {
  if (!scores.length)
    return h("p", "empty", "No score here yet. The first place is yours to take.");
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
  return table("High scores", ["#", "Name", "Points", "Game", "Date"], rows);
}
