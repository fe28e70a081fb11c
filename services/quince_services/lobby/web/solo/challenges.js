/** Challenges: setting one, taking one up, and seeing how the takers did. */

import { language as findLanguage } from "../api/catalogue.js";
import { insist, request } from "../api/http.js";
import { session } from "../api/session.js";
import { boardPicture } from "../board/board-view.js";
import { t } from "../messages/text.js";
import { panel } from "../results/results-view.js";
import { ruleSentences, ruleTags } from "../rules/describe.js";
import { namePage } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { shareLink } from "../ui/share.js";
import { table } from "../ui/table.js";
import { draw } from "../ui/view.js";
import { startGame } from "./new-game.js";

/** @param {Game} game */
export async function offerChallenge(game) {
  try {
    const { id } = await request("POST", `/v1/games/${game.id}/challenge`);
    const text = t("solo.challengeHint");
    openDialog(t("solo.challenge"), h("p", {}, text), shareLink(`/challenge/${id}`));
  } catch (error) {
    notifyOf(error);
  }
}

/** Where the link leads. @type {import("../shell/router.js").Screen} */
export async function challengeScreen(root, signal, id) {
  /** @type {Challenge} */
  const challenge = await insist("GET", `/v1/challenges/${id}`, { signal });
  const state = observable({ challenge, language: await findLanguage(challenge.language) });
  namePage(() => t("solo.challengePage"), signal);
  draw(root, () => challengePage(state), signal);
}

/** @param {{challenge: Challenge, language: Language}} state */
function challengePage({ challenge, language }) {
  const { id, player, rules } = challenge;
  const title =
    player.id === session.player?.id
      ? t("solo.yourChallenge")
      : t("solo.challengesYou", { name: player.name });
  const intro = h("div", {}, h("h1", { dir: "auto" }, title), h("p", "hint", t("solo.sameBoard")));
  const tags = [language.name, ...ruleTags(rules, 0)].map((tag) => h("li", "tag", tag));
  const takeUp = () => startGame({ challenge: id }).catch(notifyOf);
  const front = h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, t("solo.versusTiles")), intro),
    h("ul", "tags", tags),
    h("div", "menu", button(t("solo.takeUp"), takeUp, { icon: "play", look: "primary" })),
  );
  const brief = panel(t("solo.rules"), "", bullets(ruleSentences(rules, false)));
  return h("div", "page split", front, h("div", "sheets", brief, takers(challenge)));
}

/** @param {Challenge} challenge */
export function takers({ takers, player }) {
  const rows = takers.map((taker) => ({
    cells: [
      verdict(taker.points, taker.challenger_points),
      person({ ...taker, bot: false }),
      taker.points ?? "–",
      taker.challenger_points ?? "–",
    ],
    mine: taker.id === session.player?.id,
  }));
  const rival =
    player.id === session.player?.id ? t("solo.yoursColumn") : t("solo.challengerColumn");
  const content = rows.length
    ? table(
        t("solo.takers"),
        [t("solo.resultColumn"), t("results.playerColumn"), t("results.pointsColumn"), rival],
        rows,
      )
    : h("p", "hint", t("solo.noTakers"));
  return panel(t("solo.takersTitle"), "", content);
}

/** @param {number | null} points @param {number | null} against */
function verdict(points, against) {
  if (points === null || against === null) return t("solo.playing");
  return [t("solo.lost"), t("solo.tied"), t("solo.won")][Math.sign(points - against) + 1];
}
