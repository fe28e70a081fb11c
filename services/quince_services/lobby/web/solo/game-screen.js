/** One solo game, of Boggly or a puzzle: playing, paused or finished. */

import { facts, t } from "../messages/text.js";
import { drawRoom } from "../play/room.js";
import { isPuzzle } from "../puzzle/puzzles.js";
import { puzzleRoom } from "../puzzle/room.js";
import { setGameInHand, setLanguageInHand } from "../shell/help.js";
import { go, showTrouble } from "../shell/router.js";
import { confirmDialog } from "../ui/dialog.js";
import { button } from "../ui/icons.js";
import { followGame, isLeisurely, phaseOf } from "./game-state.js";
import { gameTitle } from "./game-title.js";
import { sceneOf } from "./scenes.js";

/** @type {import("../shell/router.js").Screen} */
export async function gameScreen(root, signal, id) {
  const { state, solo, pause, resume } = await followGame(id, signal);
  const endLabel = () => (state.game.rules.round_seconds ? t("solo.giveUp") : t("solo.finish"));

  async function giveUp() {
    const text = t("solo.endText");
    if (await confirmDialog(t("solo.endTitle"), text, endLabel())) await solo.giveUp();
  }

  drawRoom(
    root,
    {
      title: () => (state.game.rival ? gameTitle(state.game) : t("solo.boggly")),
      status: () => statusOf(state),
      countdown: () => countdownOf(state),
      actions: () => [
        phaseOf(state) === "playing" &&
          button(t("solo.pause"), pause, { icon: "pause", look: "shrinks" }),
        phaseOf(state) !== "finished" &&
          button(endLabel(), giveUp, { icon: "flag", look: "shrinks" }),
        button(t("solo.menu"), () => go("/boggly"), { icon: "leave", look: "shrinks" }),
      ],
      scene: () => sceneOf(state, solo, { pause, resume }),
      ...(isLeisurely(state.game) && puzzleRoom(state, solo)),
    },
    signal,
  );
  setGameInHand(() => ({
    name: isPuzzle(state.game) ? t("puzzle.puzzle") : t("solo.boggly"),
    rules: state.game.rules,
    solo: !state.game.rival,
  }));
  setLanguageInHand(state.language);
  solo.failed.on(showTrouble, signal);
}

/** @param {import("./game-state.js").GameState} state */
function statusOf({ game, language }) {
  return facts(
    game.replay && t("solo.replayTag"),
    game.rival ? t("solo.rival", { count: game.rival.word_count }) : gameTitle(game),
    language.name,
  );
}

/** @param {import("./game-state.js").GameState} state @returns {import("../ui/timer.js").Countdown} */
function countdownOf({ game, deadline }) {
  const seconds = game.rules.round_seconds;
  if (game.state === "playing") return { caption: t("play.timeLeft"), seconds, deadline };
  return {
    caption: t("solo.paused"),
    seconds,
    heldMs: game.state === "paused" ? game.remaining_ms : null,
  };
}
