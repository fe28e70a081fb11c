/** A round with hints: the tally, marks on the tiles, and the hint itself. */
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { reachable } from "../api/client.ts";
import type { Game, Hint, Language } from "../api/types.ts";
import { t } from "../messages/text.ts";
import type { Tone, WordEntry } from "../play/entry.ts";
import { Play, type PlayProps } from "../play/play.tsx";
import { capitals } from "../rules/fold.ts";
import type { GameState } from "../solo/game-state.ts";
import { effectUntil, useAbortable } from "../state/hooks.ts";
import { options } from "../state/options.ts";
import { stored } from "../state/storage.ts";
import { Button } from "../ui/button.tsx";
import { announce, notifyOf } from "../ui/notices.tsx";
import { play } from "../ui/sounds.ts";
import { speakerOf } from "../ui/speech.ts";
import { FoundWords, Tally } from "./progress.tsx";
import { WantedWords } from "./wanted-words.tsx";

const showStarts = stored("show-starts", false);

export function PuzzlePlay({ state, round }: { state: GameState; round: PlayProps }) {
  const { language } = state;
  const { entry } = round;
  const game = state.game.value;
  const { left } = game;
  const isFocused = game.rules.goal === "focus";
  const say = options().sound ? speakerOf(language.id) : undefined;
  const accepted = useSignal("");

  useAbortable(() => {
    const howTo = say ? t("practice.howToListen") : t("practice.howToLook");
    if (!game.words.length) entry.say(isFocused ? howTo : t("puzzle.howTo"), "plain");
  }, [Boolean(say)]);

  useAbortable((signal) => {
    // Only the next reading of the game says whether a word was common, and how many are left.
    effectUntil(signal, () => {
      const [word, latest] = [accepted.value, state.game.value];
      if (!latest.words.some((each) => each.word === word)) return;
      accepted.value = "";
      const { text, tone = "good", milestone } = praiseFor(word, latest, language);
      entry.sayLate(text, tone);
      if (milestone) play("start");
    });
  }, []);

  const aids = {
    marks: {
      uses: left?.uses,
      starts: showStarts.value ? left?.starts : undefined,
      hint: game.hint?.path,
    },
    above: (
      <div class="above">
        {left &&
          (isFocused ? <WantedWords {...{ game, left, entry, say }} /> : <Tally left={left} />)}
      </div>
    ),
    below: <HintBar state={state} entry={entry} />,
    pad: <FoundWords game={game} entry={entry} />,
    praise: (word: string) => (accepted.value = word),
  };
  return <Play {...round} aids={aids} />;
}

function praiseFor(
  folded: string,
  game: Game,
  language: Language,
): { text: string; tone?: Tone; milestone?: boolean } {
  const { left, rules, words, focus_words, focus_spellings } = game;
  const typed = words.find((each) => each.word === folded)?.display ?? folded;
  const word = capitals(language, focus_spellings[focus_words.indexOf(folded)] ?? typed);
  const { length } = [...folded];
  if (left?.bonus.includes(folded))
    return { text: t("puzzle.bonusFound", { word }), tone: "bonus" };
  if (!left) return { text: t("play.added", { word }) };
  if (rules.goal === "focus") {
    const count = left.words;
    const text = count ? t("puzzle.toGo", { word, count }) : t("practice.allFound", { word });
    return { text, milestone: true };
  }
  if (left.by_length[length]) return { text: t("puzzle.toGo", { word, count: left.words }) };
  return { text: t("puzzle.lengthDone", { word, count: length }), milestone: true };
}

function HintBar({ state, entry }: { state: GameState; entry: WordEntry }) {
  const { hint, hints_used: count } = state.game.value;
  const asking = useRef(false);
  const lettersOf = ({ letters }: Hint) =>
    [...letters].map((letter) => capitals(state.language, letter));
  const sentence = (hint: Hint) =>
    t("puzzle.hintSays", { count: hint.length, letters: lettersOf(hint).join(" ") });
  const whole = hint && lettersOf(hint).length >= hint.length;

  async function act() {
    if (whole) {
      entry.draw(hint.path);
      return entry.commit();
    }
    if (asking.current) return;
    asking.current = true;
    // A hint must not be spent on a word that is on its way.
    if (reachable.value) await state.list.send();
    await state.hint().then((next) => announce(sentence(next)), notifyOf);
    asking.current = false;
  }

  return (
    <div class="actions hint-bar">
      <Button icon={whole ? "enter" : "bulb"} onClick={act}>
        {whole ? t("puzzle.enterHint") : t("puzzle.hint")}
      </Button>
      {hint ? (
        <p class="slots" role="img" aria-label={sentence(hint)}>
          {Array.from({ length: hint.length }, (_, at) => (
            <span key={at}>{lettersOf(hint)[at]}</span>
          ))}
        </p>
      ) : (
        <p class="hint">{count > 0 && t("puzzle.hintsUsed", { count })}</p>
      )}
      <Button
        icon="starts"
        look={hint ? "bare" : ""}
        title={t("puzzle.startsHint")}
        pressed={showStarts.value}
        onClick={() => showStarts.update((shown) => !shown)}
      >
        {t("puzzle.starts")}
      </Button>
    </div>
  );
}
