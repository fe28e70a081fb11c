/** Starting a game of Boggly, and its options. */

import { languageName } from "../api/catalogue.js";
import { maker, request } from "../api/http.js";
import { refreshPlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { boardOrderFields } from "../channels/rule-fields.js";
import { t } from "../messages/text.js";
import { currentRoute, go } from "../shell/router.js";
import { confirmDialog, formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, nameField, row, segments, toggle } from "../ui/fields.js";
import { duration } from "../ui/format.js";
import { onControl, onKey } from "../ui/keys.js";
import { lettersToggle } from "../ui/letters-toggle.js";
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

/** @param {Rules} [rules] A game's, in place of the player's options. */
function optionFields(rules) {
  const seconds = rules ? (rules.round_seconds ?? 0) : options.seconds;
  const choices = timers(t("solo.timerOff"));
  if (!choices.some(([value]) => value === seconds)) choices.unshift([seconds, duration(seconds)]);
  return [
    segments(t("solo.timer"), "seconds", choices, seconds),
    segments(
      t("solo.checking"),
      "checking",
      [
        ["full", t("solo.full")],
        ["partial", t("solo.partial")],
      ],
      (rules ?? options).checking,
    ),
    h("p", "hint", t("solo.checkingHint")),
    toggle(t("shell.sound"), "sound", options.sound),
    lettersToggle(),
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

/** @param {Game} [replay] A game to play again. */
export async function openNewGame(replay) {
  const from = currentRoute();
  await refreshPlayer();
  if (!session.player || from !== currentRoute()) return;
  const language = replay?.language ?? session.me.language;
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
      h(
        "p",
        "hint",
        t("solo.inLanguage", { language: languageName(language) }),
        " ",
        t("solo.numberHint"),
      ),
      ...optionFields(replay?.rules),
    ],
    action: t("solo.start"),
    async submit(values) {
      const wanted = Number(values.number);
      if (wanted && !(await mayUnrank(wanted, language))) return false;
      const again = wanted === replay?.number;
      if (again) setOptions({ sound: "sound" in values });
      else saveOptions(values);
      remember("game-name", { player: session.me.name, name: values.name });
      const { density, long_word } = options;
      const rules = {
        ...(again && replay.rules),
        ...(!wanted && { density, long_word }),
        round_seconds: Number(values.seconds) || null,
        checking: values.checking,
      };
      return startGame({ name: values.name, number: wanted, language, rules });
    },
  });
}

/** Seeing the board of an unfinished game again takes it out of the rankings. @param {number} number @param {string} language */
async function mayUnrank(number, language) {
  /** @type {{items: Game[]}} */
  const { items } = await request("GET", "/v1/games?limit=100");
  const atStake = items.some(
    (game) =>
      game.ranked &&
      game.state !== "finished" &&
      game.number === number &&
      game.language === language,
  );
  const text = t("solo.unrankText", { number: String(number) });
  return !atStake || confirmDialog(t("solo.unrankTitle"), text, t("solo.unrank"));
}

/** The one attempt is the player's own, whoever played last. */
export function playDaily() {
  return startGame({ daily: true }).catch(notifyOf);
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
