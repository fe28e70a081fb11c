/** A board to print, from a round, a finished game or a fresh deal. */

import { insist, request } from "../api/http.js";
import { channelPath, roundPath } from "../channels/channel-state.js";
import { t } from "../messages/text.js";
import { go, namePage, showTrouble } from "../shell/router.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { draw } from "../ui/view.js";
import { answerPage, puzzlePage } from "./pages.js";

const SIZES = [4, 5, 6];
const GAME_NUMBERS = 1_000_000;

/** @type {import("../shell/router.js").Screen} */
export async function roundWorksheet(root, signal, address) {
  const [id, digits] = address.split("/");
  const number = Number(digits);
  /** @type {Channel} */
  const { name, phase, round } = await insist("GET", channelPath(id), { signal });
  if (phase === "playing" && round?.number === number) return tooEarly();
  const results = await insist("GET", `${roundPath(id, number)}/results`, { signal });
  const source = t("worksheet.round", { name, number });
  show(root, signal, { results, source, back: `#/channel/${id}/rounds/${number}` });
}

/** @type {import("../shell/router.js").Screen} */
export async function gameWorksheet(root, signal, id) {
  /** @type {Game} */
  const { state, number } = await insist("GET", `/v1/games/${id}`, { signal });
  if (state !== "finished") return tooEarly();
  const results = await insist("GET", `/v1/games/${id}/results?wait=5`, { signal });
  const source = number === null ? "" : t("worksheet.game", { number: `${number}` });
  show(root, signal, { results, source, back: `#/game/${id}` });
}

/** @type {import("../shell/router.js").Screen} */
export function freshWorksheet(_, signal) {
  return deal({ rules: {} }, signal);
}

/**
 * A game that is given up at once has a board and its answers. With a number, it is never ranked.
 * @param {{language?: string, rules: Partial<Rules>}} wanted @param {AbortSignal} signal
 */
async function deal({ language, rules }, signal) {
  const number = 1 + Math.floor(Math.random() * GAME_NUMBERS);
  const body = { number, language, rules: { ...rules, family_safe: true } };
  const { id } = await request("POST", "/v1/games", { body, signal });
  await insist("POST", `/v1/games/${id}/give-up`, { signal });
  go(`/worksheet/game/${id}`, { replace: true });
}

function tooEarly() {
  showTrouble(t("worksheet.tooEarly"), t("worksheet.title"));
}

/**
 * @param {HTMLElement} root @param {AbortSignal} signal
 * @param {{results: Results, source: string, back: string}} sheet
 */
function show(root, signal, { results, source, back }) {
  const { language, board } = results;
  const { min_length, scoring } = results.rules;
  const another = (/** @type {number} */ size) =>
    button(t("worksheet.fresh", { size }), () =>
      deal({ language, rules: { size, wrap: board.wrap, min_length, scoring } }, signal).catch(
        (error) => signal.aborted || notifyOf(error),
      ),
    );
  namePage(() => t("worksheet.title"), signal);
  const render = () =>
    h(
      "div",
      "worksheet",
      h(
        "div",
        "actions",
        button(t("worksheet.print"), () => print(), { look: "primary" }),
        SIZES.map(another),
        h("a", { class: "button quiet", href: back }, t("worksheet.back")),
      ),
      h("p", "hint", t("worksheet.hint")),
      h("div", "worksheet-pages", puzzlePage(results, source), answerPage(results, source)),
    );
  draw(root, render, signal);
}
