/** Help, for the game in hand. */

import { presets } from "../api/catalogue.js";
import { t } from "../messages/text.js";
import { pointsByLength, ruleSentences } from "../rules/describe.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { bullets, h } from "../ui/dom.js";

/** @typedef {{name: string, rules: Rules, solo: boolean}} GameInHand */

/** @type {MessageKey[][]} */
const CONTROLS = [
  ["help.drag", "help.dragText"],
  ["help.tap", "help.tapText"],
  ["help.type", "help.typeText"],
  ["help.shift", "help.shiftText"],
  ["help.turn", "help.turnText"],
  ["help.delete", "help.deleteText"],
  ["help.pause", "help.pauseText"],
  ["help.help", "help.helpText"],
];

/** @type {{inHand: (() => GameInHand) | null, presets: GameInHand[]}} */
const state = observable({ inHand: null, presets: [] });

/** @param {(() => GameInHand) | null} game A function of the screen's state. */
export function setGameInHand(game) {
  state.inHand = game;
}

export async function openHelp() {
  liveDialog(t("help.title"), () => {
    const games = state.inHand ? [state.inHand()] : state.presets;
    const controls = CONTROLS.flatMap(([key, text]) => [
      h("dt", {}, h("kbd", {}, t(key))),
      h("dd", {}, t(text)),
    ]);
    return [
      h("div", "prose", games.flatMap(rulesOf)),
      h("div", "prose", h("h3", {}, t("help.controls")), h("dl", "keys", controls)),
    ];
  });
  if (state.inHand) return;
  state.presets = (await presets()).map((each) => ({ ...each, solo: each.id === "boggly" }));
}

/** @param {GameInHand} game */
function rulesOf({ name, rules, solo }) {
  const scale = pointsByLength(rules);
  /** @param {string} heading @param {"length" | "points"} field */
  const line = (heading, field) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      scale.map((step) => h("td", {}, step[field])),
    );
  return [
    h("h3", { dir: "auto" }, name),
    bullets(ruleSentences(rules, solo)),
    h(
      "table",
      { class: "scale", "aria-label": t("help.scoring", { name }) },
      h("tbody", {}, line(t("help.letters"), "length"), line(t("results.pointsColumn"), "points")),
    ),
  ];
}
