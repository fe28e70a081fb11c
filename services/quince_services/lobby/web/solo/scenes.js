/** What a solo game shows while it is played, when it is paused, and when it is over. */

import { boardPicture } from "../board/board-view.js";
import { facts, t } from "../messages/text.js";
import { PlayView } from "../play/play-view.js";
import { headline, resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, ownWords, questionableWords, sideBySide } from "../results/sections.js";
import { outcome } from "../results/standings.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { onControl, onKey, shortcuts } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { view } from "../ui/view.js";
import { offerChallenge, takers } from "./challenges.js";
import { phaseOf } from "./game-state.js";
import { gameTitle } from "./game-title.js";
import { openHighScores } from "./high-scores.js";
import { newGameOnEnter, openNewGame } from "./new-game.js";

/** @typedef {import("./game-state.js").GameState} GameState */

/** These move about the page or lead up to another key, so they leave a game paused. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

/**
 * @param {GameState} state @param {import("../api/solo-game.js").SoloGame} solo
 * @param {() => void} pause @returns {import("../play/room.js").Scene}
 */
export function sceneOf(state, solo, pause) {
  const { game, language, results } = state;
  const { board, rules } = game;
  if (results) return { key: "finished", begin: (signal) => finishedScene(state, results, signal) };
  if (phaseOf(state) === "finished") return { key: "reading" };
  if (phaseOf(state) !== "playing" || !board) {
    return { key: "paused", begin: (signal) => pausedScene(state, () => solo.resume(), signal) };
  }
  return {
    key: "playing",
    begin(signal) {
      shortcuts({ Pause: pause }, signal);
      announce(t("solo.go", { game: gameTitle(game) }));
      play("start");
      return new PlayView({ board, rules, language, list: solo.list }, signal);
    },
  };
}

/** @param {GameState} state @param {() => void} resume @param {AbortSignal} signal */
function pausedScene(state, resume, signal) {
  onKey((event) => {
    const worksControl = onControl(event) && ["Enter", " "].includes(event.key);
    if (IDLE_KEYS.test(event.key) || worksControl || event.repeat) return;
    event.preventDefault();
    resume();
  }, signal);
  announce(t("solo.announcePaused"));
  return view(() => {
    const cover = h(
      "button",
      { type: "button", class: "pause-cover", onclick: resume },
      boardPicture(state.game.rules.size),
      h("span", "stamp", t("solo.paused"), " ", h("small", {}, t("solo.resumeHint"))),
    );
    const note = h(
      "section",
      "panel",
      h("h2", {}, t("play.notepad")),
      h("p", "hint", t("solo.wordsWait")),
    );
    return h("div", "play", h("div", "stage", cover), h("div", "side", note));
  }, signal);
}

/** @param {GameState} state @param {Results} results @param {AbortSignal} signal */
function finishedScene(state, results, signal) {
  newGameOnEnter(signal);
  announce(t("solo.gameOver", { outcome: scoreLine(state.game, results) }));
  watch(
    () => state.place,
    (place) => {
      if (!place) return;
      announce(t("solo.announcePlace", { place }));
      play("win");
    },
    signal,
  );
  const lists = state.game.rival ? [sideBySide] : [ownWords, questionableWords];
  const challenge = () => state.challenge && takers(state.challenge);
  return resultsView(
    () => state.results ?? results,
    [(now) => summary(state, now), challenge, ...lists, personalReview, allWords],
    signal,
  );
}

/** @param {Game} game @param {Results} results */
function scoreLine(game, results) {
  return game.rival
    ? outcome(results)
    : t("results.points", { count: mySheet(results)?.points ?? 0 });
}

/** @param {GameState} state @param {Results} results */
function summary({ game, place }, results) {
  const { points = 0, verified_points = 0, words = [] } = mySheet(results) ?? {};
  const line = facts(
    gameTitle(game),
    t("play.words", { count: words.length }),
    verified_points !== points && t("solo.verified", { count: verified_points }),
    !game.ranked && t("solo.practice"),
  );
  const actions = h(
    "div",
    "actions",
    button(t("solo.newGame"), openNewGame, { icon: "play", look: "primary" }),
    game.number !== null && button(t("solo.replay"), () => openNewGame(game), { icon: "replay" }),
    button(t("solo.challenge"), () => offerChallenge(game), { icon: "invite" }),
    button(t("solo.highScores"), () => openHighScores(game), { icon: "trophy" }),
  );
  const placed = place !== null && h("p", "place", icon("trophy"), t("solo.place", { place }));
  return headline(scoreLine(game, results), h("p", "hint", line), placed, actions);
}
