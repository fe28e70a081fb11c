/** The end of a match: who won it, over its standings and the way to all that came before. */

import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { view } from "../ui/view.js";
import { roundsPanel } from "./past-rounds.js";
import { roster } from "./roster.js";
import { Season, standingsOf } from "./season.js";

/** @typedef {import("./season.js").Standings} Standings */

const STEPS = [1, 2, 3];
/** Of those who share a step. The standings below it have the rest. */
const MOST_NAMED = 4;
const CONFETTI = 24;

/** @param {import("./channel-state.js").ChannelState} state @param {AbortSignal} signal */
export function podiumScene(state, signal) {
  const season = new Season(state, signal);
  let cheered = false;
  watch(
    () => season.state.standings && verdict(season.state.standings),
    (text) => {
      const { standings } = season.state;
      if (!text || !standings) return;
      announce(text);
      if (!cheered && onStep(standings, 1).some(({ mine }) => mine)) play("win");
      cheered = true;
    },
    signal,
  );
  return view(() => {
    const { standings } = season.state;
    return h(
      "div",
      "finale",
      standings && podium(standings),
      panel(t("results.standings"), "", standingsOf(season)),
      h("div", "side", roundsPanel(state), roster(state)),
    );
  }, signal);
}

/** The teams if there are any, or else the players. @param {Standings} standings @param {number} step */
function onStep({ players, teams }, step) {
  const me = players.find(({ id }) => id === session.player?.id);
  const all = teams.length
    ? teams.map((team) => ({ ...team, mine: team.name === me?.team }))
    : players.map((player) => ({ ...player, mine: player === me }));
  return all.filter(({ rank, points }) => rank === step && points > 0);
}

/** @param {Standings} standings */
function verdict(standings) {
  const first = onStep(standings, 1);
  if (!first.length) return t("results.nobodyScored");
  const [{ name, points: count, mine }] = first;
  if (first.length > MOST_NAMED) return t("results.tie", { count });
  if (first.length > 1) return t("groups.shareFirst", { names: first.map((each) => each.name) });
  if (!standings.match) return t("groups.leadsSeason", { name });
  return mine && !standings.teams.length
    ? t("groups.youWinMatch")
    : t("groups.winsMatch", { name });
}

/** @param {Standings} standings */
function podium(standings) {
  const steps = STEPS.flatMap((rank) => {
    const here = onStep(standings, rank);
    if (!here.length) return [];
    const named = here.sort((a, b) => Number(b.mine) - Number(a.mine)).slice(0, MOST_NAMED);
    const more = here.length - named.length;
    const names = h(
      "div",
      "names",
      named.map(({ name }) => h("bdi", {}, name)),
      more > 0 && h("span", "count", t("groups.more", { count: more })),
    );
    const points = h("span", {}, t("results.points", { count: here[0].points }));
    const block = h("div", "block", h("strong", {}, rank), points);
    return h("li", { key: rank, "data-rank": rank }, names, block);
  });
  const { match } = standings;
  return h(
    "section",
    { class: "panel podium", key: `podium-${match}`, "aria-label": t("groups.podium") },
    steps.length > 0 && confetti(),
    h("p", "count", match ? t("groups.match", { number: match }) : t("groups.season")),
    h("h2", { dir: "auto" }, verdict(standings)),
    steps.length > 0 && h("ol", {}, steps),
  );
}

function confetti() {
  const pieces = Array.from({ length: CONFETTI }, (_, at) => {
    const piece = h("i");
    piece.style.setProperty("--across", `${(at + 0.5) / CONFETTI}`);
    // Scattered, yet the same each time that the view runs.
    piece.style.setProperty("--late", `${((at * 7) % 11) / 11}`);
    return piece;
  });
  return h("div", { class: "confetti", "aria-hidden": "true" }, pieces);
}
