/** Help, for the game on screen, or else for every game. */
import { Fragment } from "preact";
import { api } from "../api/client.ts";
import { useLanguages } from "../api/languages.ts";
import type { Language } from "../api/types.ts";
import { type MessageKey, t } from "../messages/text.ts";
import { pointsByLength, ruleSentences } from "../rules/describe.ts";
import { capitals, spelledOut } from "../rules/fold.ts";
import { type CurrentGame, currentGame } from "../state/current-game.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Bullets } from "../ui/parts.tsx";

const CONTROLS: [MessageKey, MessageKey][] = [
  ["help.drag", "help.dragText"],
  ["help.tap", "help.tapText"],
  ["help.type", "help.typeText"],
  ["help.shift", "help.shiftText"],
  ["help.turn", "help.turnText"],
  ["help.read", "help.readText"],
  ["help.delete", "help.deleteText"],
  ["help.pause", "help.pauseText"],
  ["help.help", "help.helpText"],
];

export function HelpDialog() {
  const game = currentGame.value;
  return (
    <Dialog title={t("help.title")}>
      <div class="prose">
        {game ? <GameRules {...game} /> : <EveryGame />}
        {game?.language && <Letters language={game.language} />}
      </div>
      <div class="prose">
        <h3>{t("help.controls")}</h3>
        <dl class="keys">
          {CONTROLS.map(([key, text]) => (
            <Fragment key={key}>
              <dt>
                <kbd>{t(key)}</kbd>
              </dt>
              <dd>{t(text)}</dd>
            </Fragment>
          ))}
        </dl>
      </div>
    </Dialog>
  );
}

function EveryGame() {
  const presets = useQuery((signal) => api.get("/v1/presets", { retry: true, signal }), []).data;
  // Whoever is given homework finds its rules in that game's own help.
  const games = presets?.items.filter(({ rules }) => rules.goal !== "focus");
  const language = useLanguages()?.find(({ id }) => id === player.value?.language);
  return (
    <>
      {games?.map(({ id, name, rules }) => (
        <GameRules
          key={id}
          name={id === "puzzle" ? t("puzzle.puzzle") : id === "race" ? t("race.race") : name}
          rules={rules}
          solo={id !== "quince" && id !== "race"}
        />
      ))}
      {language && <Letters language={language} />}
    </>
  );
}

function GameRules({ name, rules, solo, group }: CurrentGame) {
  // Points decide nothing in a puzzle.
  const isPuzzle = solo && rules.goal !== "none";
  const starts = rules.hints && t("help.puzzleStarts", { button: t("puzzle.starts") });
  const daily = rules.goal === "common" ? [t("help.puzzleDaily"), t("help.puzzleStreak")] : [];
  const more = isPuzzle ? [starts, ...daily] : [];
  const line = (heading: string, field: "length" | "points") => (
    <tr>
      <th scope="row">{heading}</th>
      {pointsByLength(rules).map((step) => (
        <td key={step.length}>{step[field]}</td>
      ))}
    </tr>
  );
  return (
    <>
      <h3 dir="auto">{name}</h3>
      <Bullets items={[...ruleSentences(rules, solo, group), ...more]} />
      {!isPuzzle && (
        <table class="scale" aria-label={t("help.scoring", { name })}>
          <tbody>
            {line(t("help.letters"), "length")}
            {line(t("results.pointsColumn"), "points")}
          </tbody>
        </table>
      )}
    </>
  );
}

/** How a language's words are spelled in tiles. */
function Letters({ language }: { language: Language }) {
  const pair = ([letter, tiles]: [string, string]) =>
    t("help.folds", {
      // The capital of ß is SS, which would explain nothing.
      letter: letter.toUpperCase().length > letter.length ? letter : letter.toUpperCase(),
      tiles: capitals(language, tiles),
    });
  const long = spelledOut(language).map(pair);
  const plain = Object.entries(language.foldings).find(
    ([letter, tile]) => tile.length === 1 && letter === letter.toLowerCase(),
  );
  if (!long.length && !plain) return null;
  return (
    <>
      <h3>{t("help.lettersOf", { name: language.name })}</h3>
      <Bullets
        items={[
          long.length > 0 && t("help.spelledOut", { pairs: long }),
          plain && t("help.accents", { pair: pair(plain) }),
        ]}
      />
    </>
  );
}
