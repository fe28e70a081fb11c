/** Help, for the game in hand. */

import { languages, presets } from "../api/catalogue.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { pointsByLength, ruleSentences } from "../rules/describe.js";
import { capitals, spelledOut } from "../rules/fold.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { bullets, h } from "../ui/dom.js";

/** @typedef {{name: string, rules: Rules, solo: boolean, group?: import("../rules/describe.js").Group}} GameInHand */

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

/** @type {{inHand: (() => GameInHand) | null, language: Language | null, presets: GameInHand[]}} */
const state = observable({ inHand: null, language: null, presets: [] });

/** @param {(() => GameInHand) | null} game A function of the screen's state. */
export function setGameInHand(game) {
  state.inHand = game;
  if (!game) state.language = null;
}

/** Without one, Help explains the letters of the player's own. @param {Language} language */
export function setLanguageInHand(language) {
  state.language = language;
}

export async function openHelp() {
  /** @type {{language?: Language}} */
  const own = observable({});
  liveDialog(t("help.title"), () => {
    const games = state.inHand ? [state.inHand()] : state.presets;
    const controls = CONTROLS.flatMap(([key, text]) => [
      h("dt", {}, h("kbd", {}, t(key))),
      h("dd", {}, t(text)),
    ]);
    const language = state.language ?? own.language;
    return [
      h("div", "prose", games.flatMap(rulesOf), language && lettersOf(language)),
      h("div", "prose", h("h3", {}, t("help.controls")), h("dl", "keys", controls)),
    ];
  });
  if (!state.inHand)
    state.presets = (await presets()).map(({ id, name, rules }) => ({
      name: id === "puzzle" ? t("puzzle.puzzle") : name,
      rules,
      solo: id !== "quince",
    }));
  if (!state.language)
    own.language = (await languages()).find(({ id }) => id === session.player?.language);
}

/** How the language's words are spelled in tiles. @param {Language} language */
function lettersOf(language) {
  /** The capital of ß is SS, which would explain nothing. @param {string[]} folding */
  const pair = ([letter, tiles]) =>
    t("help.folds", {
      letter: letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase(),
      tiles: capitals(language, tiles),
    });
  const long = spelledOut(language).map(pair);
  const plain = Object.entries(language.foldings).find(
    ([letter, tile]) => tile.length === 1 && letter === letter.toLowerCase(),
  );
  const sentences = [
    long.length > 0 && t("help.spelledOut", { pairs: long }),
    plain && t("help.accents", { pair: pair(plain) }),
  ].filter(Boolean);
  if (!sentences.length) return null;
  return [h("h3", {}, t("help.lettersOf", { name: language.name })), bullets(sentences)];
}

/** @param {GameInHand} game */
function rulesOf({ name, rules, solo, group }) {
  const sentences = ruleSentences(rules, solo, group);
  const title = h("h3", { dir: "auto" }, name);
  // Points decide nothing in a puzzle.
  if (rules.goal === "common") return [title, bullets([...sentences, ...aboutPuzzles(rules)])];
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
    title,
    bullets(sentences),
    h(
      "table",
      { class: "scale", "aria-label": t("help.scoring", { name }) },
      h("tbody", {}, line(t("help.letters"), "length"), line(t("results.pointsColumn"), "points")),
    ),
  ];
}

/** @param {Rules} rules */
function aboutPuzzles({ hints }) {
  const starts = hints ? [t("help.puzzleStarts", { button: t("puzzle.starts") })] : [];
  return [...starts, t("help.puzzleDaily"), t("help.puzzleStreak")];
}
