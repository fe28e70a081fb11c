/** All that a solo game's screen is drawn from, and what keeps it true. */

import { languageOfGame } from "../api/catalogue.js";
import { deadlineOf } from "../api/channel-feed.js";
import { request } from "../api/http.js";
import { poll } from "../api/poll.js";
import { SoloGame } from "../api/solo-game.js";
import { isPuzzle } from "../puzzle/puzzles.js";
import { currentRoute } from "../shell/router.js";
import { observable, watch } from "../state/observable.js";

/** The server takes words for half a second past the deadline, and only then ends the game. */
const GRACE_MS = 600;
/** Readings of one deadline differ by the network's delay, which must not make the clock stutter. */
const JITTER_MS = 300;

/**
 * @typedef {object} GameState
 * @property {Game} game
 * @property {Language} language
 * @property {number | null} deadline On this page's clock.
 * @property {boolean} pausing The board is covered from the moment of asking.
 * @property {boolean} seenOpen Whether it was still unfinished when this page opened it.
 * @property {GameResults | null} results
 * @property {Challenge | null} challenge The one that this game was set as.
 */

/** @param {string} id @param {AbortSignal} signal */
export async function followGame(id, signal) {
  const solo = new SoloGame(id, signal);
  const game = await solo.start();
  const deadline = deadlineOf(game);
  const language = await languageOfGame(game, signal);
  /** @type {GameState} */
  const state = observable({
    game,
    language,
    deadline,
    pausing: false,
    seenOpen: game.state !== "finished",
    results: null,
    challenge: null,
  });
  solo.changed.on((game) => {
    const deadline = deadlineOf(game);
    const steady =
      game.state === state.game.state &&
      Math.abs((deadline ?? 0) - (state.deadline ?? 0)) < JITTER_MS;
    Object.assign(state, { game, deadline: steady ? state.deadline : deadline });
    if (game.state !== "playing") state.pausing = false;
  }, signal);

  function pause() {
    if (phaseOf(state) !== "playing" || isLeisurely(game)) return;
    state.pausing = true;
    solo.pause();
  }

  /** If the pause never got through, the board is back at once. */
  function resume() {
    state.pausing = false;
    solo.resume();
  }

  /** For when time runs out, or a rival's count rises. */
  let nextRead = 0;
  watch(
    () => state.game,
    (game) => {
      clearTimeout(nextRead);
      if (game.state === "finished") readOutcome(state, solo, signal);
      if (game.state !== "playing") return;
      const left = (state.deadline ?? Infinity) - performance.now();
      const due = Math.min(Math.max(left, 0) + GRACE_MS, game.rival?.next_word_in_ms ?? Infinity);
      if (due < Infinity) nextRead = setTimeout(() => solo.read(), due);
      if (document.hidden) pause();
    },
    signal,
  );
  // Each word that the server takes changes what is left, and the last one ends the game.
  watch(
    () => isPuzzle(game) && solo.list.words.filter(({ pending }) => !pending).length,
    (count) => Number(count) > state.game.words.length && solo.read(),
    signal,
  );
  // Another device may pause, resume or end the game, or enter words. Friends take up its challenge.
  poll(() => (!state.results || state.game.offered_as) && solo.read(), signal);
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(nextRead);
    // A screen that opens again, in another language, would not see this pause in time.
    if (currentRoute() !== `/game/${id}`) pause();
  });
  return { state, solo, pause, resume };
}

/** A puzzle with no clock never pauses, so it stays in view on the player's other devices. @param {Game} game */
export function isLeisurely(game) {
  return isPuzzle(game) && !game.rules.round_seconds;
}

/** Playing, paused or finished, as the player sees it. @param {GameState} state */
export function phaseOf({ game, pausing }) {
  return pausing && game.state === "playing" ? "paused" : game.state;
}

/** @param {GameState} state @param {SoloGame} solo @param {AbortSignal} signal */
async function readOutcome(state, solo, signal) {
  const { game } = state;
  try {
    state.results ??= await solo.results();
  } catch (error) {
    return solo.failed.emit(error);
  }
  if (!game.offered_as) return;
  // A challenge that has run out leaves its game as it was.
  state.challenge = await request("GET", `/v1/challenges/${game.offered_as}`, { signal }).catch(
    () => state.challenge,
  );
}
