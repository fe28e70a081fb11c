/** A chart of the share of common words found, game by game. */

import { knowsCommon } from "../api/catalogue.js";
import { request } from "../api/http.js";
import { recall, remember } from "../api/storage.js";
import { percent, t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { commonWords } from "../results/review.js";
import { h } from "../ui/dom.js";
import { gameTitle } from "./game-title.js";

const MOST_GAMES = 12;

/** Null until there are two games to compare. @param {Game[]} games Newest first. @param {Record<string, number>} percents */
export function progressChart(games, percents) {
  const shown = games.filter(({ id }) => id in percents).reverse();
  if (shown.length < 2) return null;
  const top = Math.max(...Object.values(percents), 1);
  const bars = shown.map((game) => {
    const label = percent(percents[game.id]);
    const title = t("solo.progressBar", { percent: label, game: gameTitle(game) });
    const bar = h("a", { href: `#/game/${game.id}`, title, "aria-label": title }, label);
    bar.style.setProperty("--share", `${percents[game.id] / top}`);
    return h("li", {}, bar);
  });
  const common = shown.every(({ language }) => knowsCommon(language));
  return panel(
    t("solo.progress"),
    common ? t("solo.progressHint") : t("solo.progressOfAll"),
    h("ul", "chart", bars),
  );
}

/** A game's results never change, so each is read once. @param {Game[]} games @param {AbortSignal} signal */
export async function readProgress(games, signal) {
  const scored = games.filter(({ points }) => points !== null).slice(0, MOST_GAMES);
  /** @type {Record<string, number>} */
  const known = recall("progress", {});
  const pairs = await Promise.all(
    scored.map(async ({ id }) => {
      if (id in known) return [[id, known[id]]];
      const results = await request("GET", `/v1/games/${id}/results`, { signal }).catch(() => null);
      const share = results && commonWords(results);
      return share ? [[id, share.percent]] : [];
    }),
  );
  /** @type {Record<string, number>} */
  const percents = Object.fromEntries(pairs.flat());
  remember("progress", percents);
  return percents;
}
