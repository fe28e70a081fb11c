/** All that a solo game's screen is drawn from, and what keeps it true. */

import { language as findLanguage } from "../api/catalogue.js";
import { deadlineOf } from "../api/channel-feed.js";
import { insist } from "../api/http.js";
import { SoloGame } from "../api/solo-game.js";
import { observable, watch } from "../state/observable.js";
import { placeOf } from "./high-scores.js";

/** The server takes words for half a second past the deadline, and only then ends the game. */
const GRACE_MS = 600;

/**
 * @typedef {object} GameState
 * @property {Game} game
 * @property {Language} language
 * @property {number | null} deadline On this page's clock.
 * @property {boolean} pausing The board is covered from the moment of asking.
 * @property {Results | null} results
 * @property {number | null} place In the high scores.
 * @property {Challenge | null} challenge The one that this game was set as.
 */

/** @param {string} id @param {AbortSignal} signal */
export async function followGame(id, signal) {
  const solo = new SoloGame(id, signal);
  const game = await solo.start();
  const deadline = deadlineOf(game);
  const language = await findLanguage(game.language);
  signal.throwIfAborted();
  /** @type {GameState} */
  const state = observable({
    game,
    language,
    deadline,
    pausing: false,
    results: null,
    place: null,
    challenge: null,
  });
  solo.changed.on((game) => Object.assign(state, { game, deadline: deadlineOf(game) }), signal);

  async function pause() {
    if (phaseOf(state) !== "playing") return;
    state.pausing = true;
    await solo.pause();
    // The pause came too late. The cover stays until the game is known to be over.
    if (state.game.state === "playing") await solo.read();
    state.pausing = false;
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
      const due = Math.min(left + GRACE_MS, game.rival?.next_word_in_ms ?? Infinity);
      if (due < Infinity) nextRead = setTimeout(() => solo.read(), due);
      if (document.hidden) pause();
    },
    signal,
  );
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : solo.read()), {
    signal,
  });
  signal.addEventListener("abort", () => {
    clearTimeout(nextRead);
    pause();
  });
  return { state, solo, pause };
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
  placeOf(game).then((place) => (state.place = place));
  if (!game.offered_as) return;
  // A challenge that has run out leaves its game as it was.
  state.challenge = await insist("GET", `/v1/challenges/${game.offered_as}`, { signal }).catch(
    () => null,
  );
}
