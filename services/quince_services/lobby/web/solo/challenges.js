/** Challenges: setting one, and taking one up. */

import { languageName, languages } from "../api/catalogue.js";
import { insist, request } from "../api/http.js";
import { poll } from "../api/poll.js";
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
import { shareLink } from "../ui/share.js";
import { draw } from "../ui/view.js";
import { startGame } from "./new-game.js";
import { takers } from "./takers.js";

/** @param {Game} game */
export async function offerChallenge(game) {
  try {
    const { id } = await request("POST", `/v1/games/${game.id}/challenge`);
    openLink(id);
  } catch (error) {
    notifyOf(error);
  }
}

/** @param {string} id */
function openLink(id) {
  openDialog(
    t("solo.challenge"),
    h("p", {}, t("solo.challengeHint")),
    shareLink(`/challenge/${id}`),
  );
}

/** Where the link leads. @type {import("../shell/router.js").Screen} */
export async function challengeScreen(root, signal, id) {
  const read = () => insist("GET", `/v1/challenges/${id}`, { signal });
  const [challenge] = await Promise.all([read(), languages()]);
  /** @type {{challenge: Challenge}} */
  const state = observable({ challenge });
  poll(async () => (state.challenge = await read()), signal);
  namePage(() => t("solo.challengePage"), signal);
  draw(root, () => challengePage(state.challenge), signal);
}

/** @param {Challenge} challenge */
function challengePage(challenge) {
  const { player, language } = challenge;
  // What they say of other words does not decide a challenge.
  const rules = { ...challenge.rules, unknown_words: "" };
  const title =
    player.id === session.player?.id
      ? t("solo.yourChallenge")
      : t("solo.challengesYou", { name: player.name });
  const intro = h("div", {}, h("h1", { dir: "auto" }, title), h("p", "hint", t("solo.sameBoard")));
  const tags = [languageName(language), ...ruleTags(rules, 0)].map((tag) => h("li", "tag", tag));
  const front = h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, t("solo.versusTiles")), intro),
    h("ul", "tags", tags),
    h("div", "menu", nextStep(challenge)),
  );
  const brief = panel(
    t("solo.rules"),
    "",
    bullets([...ruleSentences(rules, false), t("solo.dictionaryRule")]),
  );
  return h("div", "page split", front, h("div", "sheets", brief, takers(challenge)));
}

/** @param {Challenge} challenge */
function nextStep({ id, player, takers }) {
  const me = session.player?.id;
  if (player.id === me)
    return button(t("solo.challenge"), () => openLink(id), { icon: "invite", look: "primary" });
  const attempt = takers.find((taker) => taker.id === me);
  const takeUp = () => startGame({ challenge: id }).catch(notifyOf);
  if (attempt && attempt.points !== null) {
    return [
      h("p", "aside", t("solo.played")),
      button(t("solo.playAgain"), takeUp, { icon: "replay" }),
    ];
  }
  return button(attempt ? t("solo.continue") : t("solo.takeUp"), takeUp, {
    icon: "play",
    look: "primary",
  });
}
