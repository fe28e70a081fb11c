/** The bar over a puzzle. */

import { facts, t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { phaseOf } from "../solo/game-state.js";
import { gameTitle } from "../solo/game-title.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { today, writtenDay } from "./days.js";

/**
 * @param {import("../solo/game-state.js").GameState} state @param {import("../api/solo-game.js").SoloGame} solo
 * @returns {Pick<import("../play/room.js").Room, "title" | "status" | "actions" | "notice">}
 */
export function puzzleRoom(state, solo) {
  const { day } = state.game;
  const openedOn = today();
  const endLabel = () => (state.game.focus_words.length ? t("solo.finish") : t("puzzle.giveUp"));

  async function giveUp() {
    const text = day ? t("puzzle.giveUpDayText") : t("puzzle.giveUpText");
    if (await confirmDialog(t("solo.endTitle"), text, endLabel())) await solo.giveUp();
  }

  const newDay = () =>
    h(
      "div",
      { class: "banner", role: "status" },
      h("p", {}, t("puzzle.newDay")),
      h("a", { class: "button small primary", href: "#/puzzle" }, t("puzzle.today")),
    );
  return {
    title: () => (day ? t("puzzle.daily") : gameTitle(state.game)),
    status: () => facts(day && writtenDay(day), state.language.name),
    actions: () => [
      phaseOf(state) !== "finished" &&
        button(endLabel(), giveUp, { icon: "flag", look: "shrinks" }),
      button(t("puzzle.title"), () => go("/puzzles"), { icon: "calendar", look: "shrinks" }),
    ],
    notice: () => day && today() > openedOn && today() > day && newDay(),
  };
}
