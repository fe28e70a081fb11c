/** Challenges: setting one, taking one up, and seeing how the takers did. */

import { language as findLanguage } from "../api/catalogue.js";
import { insist, request } from "../api/http.js";
import { session } from "../api/session.js";
import { boardPicture } from "../board/board-view.js";
import { panel } from "../results/results-view.js";
import { ruleSentences, ruleTags } from "../rules/describe.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, fill, h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { shareLink } from "../ui/share.js";
import { table } from "../ui/table.js";
import { startGame } from "./new-game.js";

/** @param {Game} game */
export async function offerChallenge(game) {
  try {
    const { id } = await request("POST", `/v1/games/${game.id}/challenge`);
    const text =
      "Whoever opens this link plays your board against your words. Come back to this game to see how they did.";
    openDialog("Challenge a friend", h("p", {}, text), shareLink(`/challenge/${id}`));
  } catch (error) {
    notifyOf(error);
  }
}

/** Where the link leads. @type {import("../shell/router.js").Screen} */
export async function challengeScreen(root, signal, id) {
  /** @type {Challenge} */
  const challenge = await insist("GET", `/v1/challenges/${id}`, { signal });
  const { player, rules } = challenge;
  const language = await findLanguage(challenge.language);
  signal.throwIfAborted();
  document.title = "A challenge · Quince";
  const title = player.id === session.me.id ? "Your challenge" : `${player.name} challenges you`;
  const intro = h(
    "div",
    {},
    h("h1", { dir: "auto" }, title),
    h("p", "hint", "The same board, against the words that they found."),
  );
  const tags = [language.name, ...ruleTags(rules, 0)].map((tag) => h("li", "tag", tag));
  const takeUp = () => startGame({ challenge: id }).catch(notifyOf);
  const front = h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, "   VS?"), intro),
    h("ul", "tags", tags),
    h("div", "menu", button("Take it up", takeUp, { icon: "play", look: "primary" })),
  );
  const brief = panel("Rules", "", bullets(ruleSentences(rules, false)));
  fill(root, h("div", "page split", front, h("div", "sheets", brief, takers(challenge))));
}

/** @param {Game} game @param {AbortSignal} signal @returns {Promise<HTMLElement | null>} */
export async function takersOf({ offered_as }, signal) {
  if (!offered_as) return null;
  // A challenge that has run out leaves its game as it was.
  return insist("GET", `/v1/challenges/${offered_as}`, { signal }).then(takers, () => null);
}

/** @param {Challenge} challenge */
function takers({ takers, player }) {
  const rows = takers.map((taker) => ({
    cells: [
      verdict(taker.points, taker.challenger_points),
      person({ ...taker, bot: false }),
      taker.points ?? "–",
      taker.challenger_points ?? "–",
    ],
    mine: taker.id === session.me.id,
  }));
  const rival = player.id === session.me.id ? "Yours" : "Challenger";
  const content = rows.length
    ? table("Takers", ["Result", "Player", "Points", rival], rows)
    : h("p", "hint", "Nobody has, yet.");
  return panel("Who took it up", "", content);
}

/** @param {number | null} points @param {number | null} against */
function verdict(points, against) {
  if (points === null || against === null) return "Playing";
  return ["Lost", "Tied", "Won"][Math.sign(points - against) + 1];
}
