/** Starting a game of Boggly, and its options. */

import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { boardOrderFields } from "../channels/rule-fields.js";
import { go } from "../shell/router.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, nameField, row, segments, toggle } from "../ui/fields.js";
import { onControl, onKey } from "../ui/keys.js";
import { notifyOf } from "../ui/notices.js";
import { options, setOptions } from "../ui/options.js";

const LAST_GAME_NUMBER = 2 ** 31 - 1;
/** Enter that follows a letter this closely ends a word that the clock cut off. */
const STILL_TYPING_MS = 1500;

/** @type {import("../ui/fields.js").Choices} */
export const TIMERS = [
  [60, "1 min"],
  [120, "2 min"],
  [180, "3 min"],
  [300, "5 min"],
  [0, "Off"],
];

const makeGame = maker("/v1/games");

function optionFields() {
  return [
    segments("Timer", "seconds", TIMERS, options.seconds),
    segments(
      "Rule checking",
      "checking",
      [
        ["full", "Full"],
        ["partial", "Partial"],
      ],
      options.checking,
    ),
    h(
      "p",
      "hint",
      "Full takes only letters that follow a path. Partial takes any letter on the board.",
    ),
    toggle("Sound", "sound", options.sound),
    h(
      "details",
      { open: options.density !== "normal" || options.long_word > 0 },
      h("summary", {}, "A board made to order"),
      row(...boardOrderFields(options)),
      h("p", "hint", "Only with game number 0. Such a board has no number, and is not ranked."),
    ),
  ];
}

/** @param {Record<string, string>} values */
function saveOptions(values) {
  setOptions({
    sound: "sound" in values,
    seconds: Number(values.seconds),
    checking: values.checking,
    density: values.density,
    long_word: Number(values.long_word),
  });
}

export function openOptions() {
  formDialog({ title: "Options", fields: optionFields(), action: "Save", submit: saveOptions });
}

/** The name on the last game, until the player changes their own. */
function gameName() {
  const { player, name } = recall("game-name", { player: "", name: "" });
  return player === session.me.name ? name : session.me.name;
}

/** @param {{number: number | null, language: string}} [replay] A game whose board to play again. */
export async function openNewGame(replay) {
  const number = h("input", {
    name: "number",
    type: "number",
    inputmode: "numeric",
    min: 0,
    max: LAST_GAME_NUMBER,
    value: replay?.number ?? 0,
    onfocus: () => number.select(),
  });
  await formDialog({
    title: "New Game",
    fields: [
      row(nameField("Name", gameName()), field("Game number", number)),
      h("p", "hint", "0 deals a random board. Any other number replays that board, for practice."),
      ...optionFields(),
    ],
    action: "Start",
    async submit(values) {
      saveOptions(values);
      remember("game-name", { player: session.me.name, name: values.name });
      const { seconds, checking, density, long_word } = options;
      const wanted = Number(values.number);
      await startGame({
        name: values.name,
        number: wanted,
        language: replay?.language,
        rules: { round_seconds: seconds || null, checking, ...(!wanted && { density, long_word }) },
      });
    },
  });
}

export function playDaily() {
  return startGame({ name: gameName(), daily: true }).catch(notifyOf);
}

/** @param {AbortSignal} signal */
export function newGameOnEnter(signal) {
  let letterAt = -Infinity;
  onKey((event) => {
    if (/^\p{L}$/u.test(event.key)) letterAt = event.timeStamp;
    if (event.key !== "Enter" || event.repeat || onControl(event)) return;
    event.preventDefault();
    if (event.timeStamp - letterAt > STILL_TYPING_MS) openNewGame();
  }, signal);
}

/** @param {object} wanted */
export async function startGame(wanted) {
  go(`/game/${(await makeGame(wanted)).id}`);
}
