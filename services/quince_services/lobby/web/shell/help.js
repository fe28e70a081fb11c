/** Help, for the game in hand. */

import { presets } from "../api/catalogue.js";
import { pointsByLength, ruleSentences } from "../rules/describe.js";
import { openDialog } from "../ui/dialog.js";
import { bullets, fill, h } from "../ui/dom.js";

/** @typedef {{name: string, rules: Rules, solo: boolean}} GameInHand */

const CONTROLS = [
  ["Drag", "across the tiles and let go. Drag back a tile to undo it."],
  ["Tap", "tile after tile, then tap the last one again."],
  ["Type", "and press Enter. Q brings its U. Escape clears the box."],
  [
    "Shift",
    "held in a drag skips tiles, to reach the far edge of a wrapped board. A finger can go round the outside.",
  ],
  ["< - >", "turn the board counter-clockwise, flip it, and turn it clockwise."],
  ["Delete", "removes the word picked in your notepad, where the rules allow."],
  ["Pause", "pauses a solo game."],
  ["? or F1", "opens this help."],
];

/** @type {GameInHand | null} */
let inHand = null;

/** @param {GameInHand | null} game */
export function setGameInHand(game) {
  inHand = game;
}

export async function openHelp() {
  const rules = h("div", "prose");
  const controls = CONTROLS.flatMap(([key, text]) => [
    h("dt", {}, h("kbd", {}, key)),
    h("dd", {}, text),
  ]);
  openDialog(
    "How to play",
    rules,
    h("div", "prose", h("h3", {}, "Controls"), h("dl", "keys", controls)),
  );
  const games = inHand
    ? [inHand]
    : (await presets()).map((each) => ({ ...each, solo: each.name === "Boggly" }));
  fill(rules, games.flatMap(rulesOf));
}

/** @param {GameInHand} game */
function rulesOf({ name, rules, solo }) {
  const scale = pointsByLength(rules);
  const line = (/** @type {string} */ heading, /** @type {number} */ column) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, heading),
      scale.map((pair) => h("td", {}, pair[column])),
    );
  return [
    h("h3", { dir: "auto" }, name),
    bullets(ruleSentences(rules, solo)),
    h(
      "table",
      { class: "scale", "aria-label": `Scoring in ${name}` },
      h("tbody", {}, line("Letters", 0), line("Points", 1)),
    ),
  ];
}
