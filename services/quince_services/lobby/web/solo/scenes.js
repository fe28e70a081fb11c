/** What a solo game shows while it is played, when it is paused, and when it is over. */

import { network } from "../api/http.js";
import { boardPicture } from "../board/board-view.js";
import { facts, t } from "../messages/text.js";
import { PlayView } from "../play/play-view.js";
import { aids } from "../puzzle/aids.js";
import { nextUtcMidnight } from "../puzzle/days.js";
import { outcomeScene } from "../puzzle/outcome.js";
import { isPuzzle } from "../puzzle/puzzles.js";
import { headline, panel, resultsView } from "../results/results-view.js";
import { personalReview } from "../results/review.js";
import { allWords, mySheet, ownWords, questionableWords, sideBySide } from "../results/sections.js";
import { outcome } from "../results/standings.js";
import { now } from "../state/now.js";
import { watch } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { onControl, onKey, shortcuts } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { view } from "../ui/view.js";
import { offerChallenge } from "./challenges.js";
import { phaseOf } from "./game-state.js";
import { gameTitle } from "./game-title.js";
import { openHighScores } from "./high-scores.js";
import { newGameOnEnter, openNewGame } from "./new-game.js";
import { byDictionary, takers } from "./takers.js";

/** @typedef {import("./game-state.js").GameState} GameState */

/** A bad network may take far longer to fail than this. */
const SLOW_MS = 2000;
/** These move about the page or lead up to another key, so they leave a game paused. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|F\d+)$/;

/**
 * @param {GameState} state @param {import("../api/solo-game.js").SoloGame} solo
 * @param {{pause: () => void, resume: () => void}} clock @returns {import("../play/room.js").Scene}
 */
export function sceneOf(state, solo, { pause, resume }) {
  const { game, language, results } = state;
  const { board, rules } = game;
  if (results && isPuzzle(game) && !game.rival)
    return { key: "finished", begin: (signal) => outcomeScene(state, results, signal) };
  if (results)
    return { key: "finished", begin: (signal) => finishedScene(state, solo, results, signal) };
  if (phaseOf(state) === "finished") return { key: "reading" };
  if (phaseOf(state) !== "playing" || !board) {
    return { key: "paused", begin: (signal) => pausedScene(state, resume, signal) };
  }
  return {
    key: "playing",
    begin(signal) {
      shortcuts({ Pause: pause }, signal);
      announce(t("solo.go", { game: gameTitle(game) }));
      play("start");
      const round = { board, rules, language, list: solo.list };
      if (!rules.hints) return new PlayView(round, signal);
      return new PlayView({ ...round, aids: (its) => aids(state, solo, its, signal) }, signal);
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
  const askedAt = performance.now();
  const isUnheard = () =>
    state.game.state === "playing" && (!network.reachable || now() - askedAt > SLOW_MS);
  watch(
    isUnheard,
    (unheard) => announce(unheard ? t("solo.clockRuns") : t("solo.announcePaused")),
    signal,
  );
  return view(() => {
    const unheard = isUnheard();
    const stamp = unheard ? t("solo.notPaused") : t("solo.paused");
    const hint = network.reachable ? t("solo.resumeHint") : t("solo.resumeOffline");
    const cover = h(
      "button",
      { type: "button", class: "pause-cover", onclick: resume },
      boardPicture(state.game.rules.size),
      h("span", "stamp", stamp, " ", h("small", {}, unheard ? t("solo.clockRuns") : hint)),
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

/**
 * @param {GameState} state @param {import("../api/solo-game.js").SoloGame} solo
 * @param {GameResults} scored @param {AbortSignal} signal
 */
function finishedScene(state, solo, scored, signal) {
  const results = state.game.rival ? byDictionary(scored) : scored;
  newGameOnEnter(signal);
  announce(t("solo.gameOver", { outcome: scoreLine(state.game, results) }));
  const place = placeOf(scored);
  if (place) {
    announce(t("solo.announcePlace", { place }));
    play("win");
  }
  const lists = state.game.rival ? [sideBySide] : [ownWords, unknownWords, pathlessWords];
  const challenge = () => state.challenge && takers(state.challenge);
  const offer = () => offerChallenge(state.game).then(() => solo.read());
  return resultsView(
    () => results,
    [() => summary(state.game, results, offer), challenge, ...lists, personalReview, allWords],
    signal,
  );
}

/** A game that scored nothing has no place to be proud of. @param {GameResults} results */
function placeOf(results) {
  return mySheet(results)?.verified_points ? results.place : null;
}

/** Those with a path. The dictionary was never asked about the rest. @type {import("../results/results-view.js").Section} */
function unknownWords(results, list) {
  const players = results.players.map((sheet) => ({
    ...sheet,
    words: sheet.words.filter(({ path }) => path),
  }));
  return questionableWords({ ...results, players }, list);
}

/** Partial checking lets them in. @type {import("../results/results-view.js").Section} */
function pathlessWords({ players }, list) {
  const words = (players[0]?.words ?? []).filter(({ path }) => !path);
  if (!words.length) return null;
  const items = words.map((word) => ({ ...word, note: word.points }));
  return panel(t("solo.pathless"), t("solo.pathlessHint"), list(t("solo.pathless"), items));
}

/** @param {Game} game @param {Results} results */
function scoreLine(game, results) {
  return game.rival && !game.replay
    ? outcome(results)
    : t("results.points", { count: mySheet(results)?.points ?? 0 });
}

/** @param {Game} game @param {GameResults} results @param {() => void} offer */
function summary(game, results, offer) {
  const { points = 0, verified_points = 0, words = [] } = mySheet(results) ?? {};
  const place = placeOf(results);
  const line = facts(
    gameTitle(game),
    t("play.words", { count: words.length }),
    verified_points !== points && t("solo.verified", { count: verified_points }),
    game.rival ? t("solo.dictionaryDecides") : !results.ranked && t("solo.practice"),
    results.ranked && verified_points > 0 && !place && t("solo.unplaced"),
  );
  // Until its day is over, a daily board has no number and is not given away.
  const secret = game.daily && game.number === null;
  const actions = h(
    "div",
    "actions",
    button(t("solo.newGame"), openNewGame, { icon: "play", look: "primary" }),
    game.number !== null && button(t("solo.replay"), () => openNewGame(game), { icon: "replay" }),
    !secret && button(t("solo.challenge"), offer, { icon: "invite" }),
    button(t("solo.highScores"), () => openHighScores([game], game), { icon: "trophy" }),
    !secret &&
      h("a", { class: "button", href: `#/worksheet/game/${game.id}` }, t("worksheet.title")),
  );
  return headline(
    scoreLine(game, results),
    h("p", "hint", line),
    game.replay && h("p", "aside", t("solo.replayed")),
    place !== null && h("p", "place", icon("trophy"), t("solo.place", { place })),
    actions,
    game.daily && h("p", "hint", t("solo.nextDaily", { time: nextUtcMidnight() })),
  );
}
