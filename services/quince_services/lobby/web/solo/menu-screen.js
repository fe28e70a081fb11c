/** Boggly's front page: ways to start a game, and the games played before. */

import { archive } from "../api/archive.js";
import { languageName, languages } from "../api/catalogue.js";
import { insist } from "../api/http.js";
import { refreshPlayer } from "../api/player.js";
import { poll } from "../api/poll.js";
import { boardPicture } from "../board/board-view.js";
import { facts, t } from "../messages/text.js";
import { nextUtcMidnight } from "../puzzle/days.js";
import { profileLink } from "../record/links.js";
import { namePage } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { dateAndTime } from "../ui/format.js";
import { button, icon } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { draw } from "../ui/view.js";
import { gameScore, gameTitle } from "./game-title.js";
import { openHighScores } from "./high-scores.js";
import { newGameOnEnter, openNewGame, openOptions, playDaily } from "./new-game.js";
import { ownLanguageMenu } from "./own-language.js";

/**
 * @typedef {object} MenuState
 * @property {Language[]} offered
 * @property {Game[] | null} games Newest first. Null until they are read.
 * @property {string | null} next Where older games begin.
 */

/** @type {import("../shell/router.js").Screen} */
export async function menuScreen(root, signal) {
  namePage(() => t("solo.boggly"), signal);
  /** @type {MenuState} */
  const state = observable({ offered: await languages(), games: null, next: null });
  signal.throwIfAborted();

  async function readGames() {
    const query = state.next ? `?after=${state.next}` : "";
    state.next = null;
    const { items, next } = await insist("GET", `/v1/games${query}`, { signal });
    Object.assign(state, { games: [...(state.games ?? []), ...items], next });
  }

  newGameOnEnter(signal);
  poll(refreshPlayer, signal);
  draw(root, () => menu(state, () => readGames().catch(notifyOf)), signal);
  await readGames();
}

/** @param {MenuState} state @param {() => void} readOlder */
function menu({ offered, games, next }, readOlder) {
  const actions = h(
    "div",
    "menu",
    button(t("solo.newGame"), openNewGame, { icon: "play", look: "primary" }),
    button(t("solo.daily"), playDaily, { icon: "calendar" }),
    button(t("solo.highScores"), () => openHighScores(games ?? []), { icon: "trophy" }),
    button(t("solo.options"), openOptions, { icon: "options" }),
    h("a", { class: "button", href: "#/" }, icon("left"), t("shell.titleScreen")),
    archive.kept && profileLink(),
  );
  const intro = h("div", {}, h("h1", {}, t("solo.boggly")), h("p", "hint", t("solo.tagline")));
  const front = h(
    "div",
    "front",
    h("div", "front-head", boardPicture(3, t("solo.bogglyTiles")), intro),
    actions,
    h("p", "hint", t("solo.nextDaily", { time: nextUtcMidnight() })),
    ownLanguageMenu(offered),
  );
  const past = h(
    "section",
    "panel",
    h("h2", {}, t("solo.pastGames")),
    h("ul", "past-games", games?.map(pastGame)),
    games?.length === 0 && h("p", "empty", t("solo.noGames")),
    next && button(t("solo.older"), readOlder),
  );
  return h("div", "page split", front, h("div", "sheets", past));
}

/** @param {Game} game */
function pastGame(game) {
  const score = gameScore(game);
  const when = facts(
    languageName(game.language),
    dateAndTime(game.started_at),
    game.replay && t("solo.replayTag"),
    game.offered_as && t("solo.offered"),
  );
  const link = h(
    "a",
    { href: `#/game/${game.id}` },
    h("span", {}, h("strong", {}, gameTitle(game)), " ", h("small", {}, when)),
    " ",
    game.state === "finished" ? h("span", "score", score) : h("span", "tag", t("solo.continue")),
  );
  return h("li", { key: game.id }, link);
}
