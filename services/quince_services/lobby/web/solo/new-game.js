/** Starting a game of Boggly, and its options. */

import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { boardOrderFields } from "../channels/rule-fields.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, nameField, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";
import { onControl, onKey } from "../ui/keys.js";
import { notifyOf } from "../ui/notices.js";
import { options, setOptions } from "../ui/options.js";

const LAST_GAME_NUMBER = 2 ** 31 - 1;
/** Enter that follows a letter this closely ends a word that the clock cut off. */
const STILL_TYPING_MS = 1500;

/** @param {string} none The label for no timer. @returns {import("../ui/fields.js").Choices} */
export function timers(none) {
  return [60, 120, 180, 300, 0].map((seconds) => [seconds, seconds ? duration(seconds) : none]);
}

const makeGame = maker("/v1/games");

function optionFields() {
  return [
    segments(t("solo.timer"), "seconds", timers(t("solo.timerOff")), options.seconds),
    segments(
      t("solo.checking"),
      "checking",
      [
        ["full", t("solo.full")],
        ["partial", t("solo.partial")],
      ],
      options.checking,
    ),
    h("p", "hint", t("solo.checkingHint")),
    toggle(t("shell.sound"), "sound", options.sound),
    h(
      "details",
      { open: options.density !== "normal" || options.long_word > 0 },
      h("summary", {}, t("solo.madeToOrder")),
      row(...boardOrderFields(options)),
      h("p", "hint", t("solo.madeToOrderHint")),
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
  formDialog({
    title: t("solo.options"),
    fields: optionFields(),
    action: t("shell.save"),
    submit: saveOptions,
  });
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
    title: t("solo.newGame"),
    fields: [
      row(nameField(t("solo.name"), gameName()), field(t("solo.number"), number)),
      h("p", "hint", t("solo.numberHint")),
      ...optionFields(),
    ],
    action: t("solo.start"),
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
