/** Starting a game of Boggly, and its options. */
import { useRef } from "preact/hooks";
import { api } from "../api/client.ts";
import { languageName } from "../api/languages.ts";
import { refreshPlayer } from "../api/player.ts";
import type { Game, Player, RuleChanges, Rules } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { densities, longWords } from "../setup/rule-fields.tsx";
import { type Options, options, setOptions } from "../state/options.ts";
import { visit } from "../state/route.ts";
import { me } from "../state/session.ts";
import { recall, remember } from "../state/storage.ts";
import { within } from "../state/time.ts";
import { confirmDialog, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import {
  type Choices,
  Details,
  Field,
  LettersToggle,
  Menu,
  NameField,
  Segments,
  Toggle,
} from "../ui/fields.tsx";
import { duration } from "../ui/format.ts";
import { isOnControl, useKeys } from "../ui/keys.ts";
import { startGame } from "./games.ts";

const LAST_GAME_NUMBER = 2 ** 31 - 1;
/** Enter that follows a letter this closely ends a word that the clock cut off. */
const STILL_TYPING_MS = 1500;
/** On a slow network, the player as remembered will do. */
const PATIENCE_MS = 1000;

const TIMERS = [60, 120, 180, 300, 0] as const;
/** The seconds of a game that can be ranked. */
export type Timer = (typeof TIMERS)[number];

/** `none` is the label for no timer. */
export const timers = (none: string): Choices<Timer> =>
  TIMERS.map((seconds) => [seconds, seconds ? duration(seconds) : none]);

/** `rules` are a game's, to show in place of the player's options. */
function OptionFields({ rules }: { rules?: Rules }) {
  const { sound, density, long_word, ...usual } = options();
  const seconds = rules ? (rules.round_seconds ?? 0) : usual.seconds;
  const times: Choices<number> = timers(t("solo.timerOff"));
  if (!times.some(([value]) => value === seconds)) times.unshift([seconds, duration(seconds)]);
  const checks = Object.entries({ full: t("solo.full"), partial: t("solo.partial") });
  return (
    <>
      <Segments label={t("solo.timer")} name="seconds" choices={times} value={seconds} />
      <Segments
        label={t("solo.checking")}
        name="checking"
        choices={checks}
        value={(rules ?? usual).checking}
      />
      <p class="hint">{t("solo.checkingHint")}</p>
      <Toggle label={t("shell.sound")} name="sound" value={sound} />
      <LettersToggle />
      <Details summary={t("solo.madeToOrder")} open={density !== "normal" || long_word > 0}>
        <div class="field-row">
          <Menu label={t("hosting.density")} name="density" choices={densities()} value={density} />
          <Menu
            label={t("hosting.longWord")}
            name="long_word"
            choices={longWords(long_word)}
            value={long_word}
          />
        </div>
        <p class="hint">{t("solo.madeToOrderHint")}</p>
      </Details>
    </>
  );
}

const optionsIn = (value: FormValues) =>
  ({
    sound: Boolean(value("sound")),
    seconds: Number(value("seconds")),
    checking: value("checking"),
    density: value("density"),
    long_word: Number(value("long_word")),
  }) as Omit<Options, "letters">;

export function openOptions() {
  return openDialog(
    <FormDialog
      title={t("solo.options")}
      action={t("shell.save")}
      onSubmit={(value) => setOptions(optionsIn(value))}
    >
      <OptionFields />
    </FormDialog>,
  );
}

/** `replay` is a game to play again. */
export async function openNewGame(replay?: Game) {
  const from = visit.value;
  await within(PATIENCE_MS, refreshPlayer());
  if (visit.value === from) await openDialog(<NewGameDialog player={me()} replay={replay} />);
}

function NewGameDialog({ player, replay }: { player: Player; replay?: Game }) {
  const language = replay?.language ?? player.language;
  // The name on the last game, until the player changes their own.
  const last = recall("game-name", { player: "", name: "" });

  async function start(value: FormValues) {
    const [name, number] = [player.managed ? player.name : value("name"), Number(value("number"))];
    if (number && !(await mayUnrank(number, language))) return false;
    const chosen = optionsIn(value);
    const { sound, seconds, checking, density, long_word } = chosen;
    const again = number === replay?.number;
    setOptions(again ? { sound } : chosen);
    remember("game-name", { player: player.name, name });
    const rules = {
      ...(again && (replay.rules as RuleChanges)),
      ...(!number && { density, long_word }),
      round_seconds: seconds || null,
      checking,
    };
    // A game with no name of its own follows the player's, through any change.
    await startGame({ name: name === player.name ? undefined : name, number, language, rules });
  }

  return (
    <FormDialog title={t("solo.newGame")} action={t("solo.start")} onSubmit={start}>
      <div class="field-row">
        {!player.managed && (
          <NameField
            label={t("solo.name")}
            value={last.player === player.name ? last.name : player.name}
          />
        )}
        <Field label={t("solo.number")}>
          <input
            name="number"
            type="number"
            inputmode="numeric"
            min={0}
            max={LAST_GAME_NUMBER}
            defaultValue={String(replay?.number ?? 0)}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Field>
      </div>
      <p class="hint">
        {t("solo.inLanguage", { language: languageName(language) })} {t("solo.numberHint")}
      </p>
      <OptionFields rules={replay?.rules} />
    </FormDialog>
  );
}

/** Seeing the board of an unfinished game again takes that game out of the rankings. */
async function mayUnrank(number: number, language: string) {
  const { items } = await api.get("/v1/games", { query: { limit: 100 } });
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

export function useNewGameOnEnter() {
  const letterAt = useRef(-Infinity);
  useKeys((event) => {
    if (/^\p{L}$/u.test(event.key)) letterAt.current = event.timeStamp;
    if (event.key !== "Enter" || event.repeat || isOnControl(event)) return;
    event.preventDefault();
    if (event.timeStamp - letterAt.current > STILL_TYPING_MS) void openNewGame();
  });
}
