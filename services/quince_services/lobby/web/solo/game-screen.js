/** One game of Boggly: playing, paused or finished. */

import { language as findLanguage } from "../api/catalogue.js";
import { deadlineOf } from "../api/channel-feed.js";
import { insist } from "../api/http.js";
import { SoloGame } from "../api/solo-game.js";
import { PlayView } from "../play/play-view.js";
import { Room } from "../play/room.js";
import { setGameInHand } from "../shell/help.js";
import { go, showTrouble } from "../shell/router.js";
import { confirmDialog } from "../ui/dialog.js";
import { fill } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { shortcuts } from "../ui/keys.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { gameTitle } from "./game-title.js";
import { finishedScene, pausedScene } from "./scenes.js";

/** The server takes words for half a second past the deadline, and only then ends the game. */
const GRACE_MS = 600;

/** @type {import("../shell/router.js").Screen} */
export async function gameScreen(root, signal, id) {
  const solo = new SoloGame(id, signal);
  /** @type {Game} */
  let game = await insist("GET", solo.path, { signal });
  const language = await findLanguage(game.language);
  signal.throwIfAborted();

  const room = new Room(signal);
  /** The board is covered from the moment of asking, without waiting for the server. */
  let pausing = false;
  /** For when time runs out, or a rival's count rises. */
  let nextRead = 0;
  const pauseButton = button("Pause", pause, { icon: "pause", look: "shrinks" });
  const endLabel = game.rules.round_seconds ? "Give Up" : "Finish";
  const endButton = button(endLabel, giveUp, { icon: "flag", look: "shrinks" });
  const menuButton = button("Menu", () => go("/boggly"), { icon: "leave", look: "shrinks" });
  fill(room.actions, pauseButton, endButton, menuButton);

  async function pause() {
    if (game.state !== "playing" || pausing) return;
    pausing = true;
    if (!signal.aborted) showScene();
    await solo.pause();
    pausing = false;
  }

  async function giveUp() {
    const text = "The game ends now, and is scored with the words that you have.";
    if (await confirmDialog("End this game?", text, endLabel)) await solo.giveUp();
  }

  function showScene() {
    const state = pausing && game.state === "playing" ? "paused" : game.state;
    pauseButton.hidden = state !== "playing";
    endButton.hidden = state === "finished";
    const scene = room.begin(state);
    if (!scene) return;
    if (state === "finished") {
      solo.results().then(
        (results) => room.show(finishedScene(game, results, scene)),
        (error) => signal.aborted || showTrouble(error),
      );
    } else if (state === "playing" && game.board) {
      room.showRound(
        new PlayView({ board: game.board, rules: game.rules, language, list: solo.list }, scene),
      );
      shortcuts({ Pause: pause }, scene);
      announce(`${gameTitle(game)}. Go!`);
      play("start");
    } else {
      room.show(pausedScene(game, () => solo.resume(), scene));
      announce("Paused.");
    }
  }

  function showClock() {
    const { state, remaining_ms, rules, rival } = game;
    clearTimeout(nextRead);
    if (state === "playing") {
      room.timer.run("Time left", deadlineOf(game), rules.round_seconds);
      const due = Math.min(
        (remaining_ms ?? Infinity) + GRACE_MS,
        rival?.next_word_in_ms ?? Infinity,
      );
      if (due < Infinity) nextRead = setTimeout(() => solo.read(), due);
    } else {
      room.timer.hold("Paused", state === "paused" ? remaining_ms : null, rules.round_seconds);
    }
  }

  solo.changed.on((news) => {
    game = news;
    if (!room.element.isConnected) fill(root, room.element);
    const { rival } = game;
    if (rival) room.label(gameTitle(game), `Rival: ${plural(rival.word_count, "word")}`);
    else room.label("Boggly", gameTitle(game));
    setGameInHand({ name: "Boggly", rules: game.rules, solo: !rival });
    showScene();
    showClock();
    if (document.hidden) pause();
  }, signal);
  solo.failed.on(showTrouble, signal);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : solo.read()), {
    signal,
  });
  signal.addEventListener("abort", () => {
    clearTimeout(nextRead);
    pause();
  });
  await solo.read();
}
