/** A puzzle that is over: solved, or given up and revealed. */
import type { ComponentChildren } from "preact";
import type { Game, Results, SolutionWord } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { ResultsView } from "../results/results-view.tsx";
import { AllWords, LateWords, WordPanel } from "../results/word-panels.tsx";
import type { GameState } from "../solo/game-state.ts";
import { startPuzzle } from "../solo/games.ts";
import { useAbortable } from "../state/hooks.ts";
import { today } from "../state/time.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { openDialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { PracticeLink } from "../ui/links.tsx";
import { announce } from "../ui/notices.tsx";
import { Headline } from "../ui/parts.tsx";
import { play } from "../ui/sounds.ts";
import { calendarRoute, useCalendar } from "./puzzles.tsx";
import { scoreFacts, ShareDialog } from "./sharing.tsx";

const CONFETTI = 24;

const isFound = ({ found_by }: SolutionWord) => found_by.length > 0;

interface Props {
  state: GameState;
  results: Results;
  /** Under the score. */
  note?: ComponentChildren;
  /** In place of the ways on to other puzzles. */
  actions?: ComponentChildren;
}

export function PuzzleOutcome({ state, results, note, actions }: Props) {
  const game = state.game.value;
  const { day, language, solved } = game;
  const { solution } = results;
  const streak = useCalendar(day ? language : undefined).data?.streak ?? 0;
  const cheering = solved && state.seenOpen;
  // Of a practice board, only the words to practise count.
  const practice = game.focus_words.length > 0;
  const wanted = solution.filter(({ common, focus }) => (practice ? focus : common));
  const found = wanted.filter(isFound).length;
  const bonus = practice ? 0 : solution.filter(isFound).length - found;
  const score = { found, all: wanted.length, bonus, hints: game.hints_used };
  const missed = solution.filter((entry) => entry.common && !isFound(entry));

  useAbortable(() => {
    announce(t("solo.gameOver", { outcome: scoreFacts(score) }));
    if (!cheering) return;
    announce(titleOf(game));
    play("win");
  }, []);

  return (
    <>
      <ResultsView results={results} class={cheering ? "cheering" : ""}>
        <Headline title={titleOf(game)}>
          <p>{scoreFacts(score)}</p>
          {/* It has its place before the streak is read, so the buttons do not move. */}
          {solved && day && (
            <p class="place streak">
              {streak > 0 && [<Icon name="trophy" />, t("puzzle.streakOf", { count: streak })]}
            </p>
          )}
          {note}
          {actions && <div class="actions">{actions}</div>}
          <div class="actions" hidden={Boolean(actions)}>
            {day && (
              <>
                <Button
                  icon="share"
                  look="primary"
                  onClick={() => openDialog(<ShareDialog {...{ language, day, score, streak }} />)}
                >
                  {t("puzzle.share")}
                </Button>
                <LinkButton to={calendarRoute(language)} icon="calendar">
                  {t("puzzle.calendar")}
                </LinkButton>
              </>
            )}
            <Button
              icon="dice"
              look={day || practice ? "" : "primary"}
              onClick={() => startPuzzle({ language })}
            >
              {t("puzzle.random")}
            </Button>
            {(!solved || practice) && <PracticeLink />}
          </div>
          {day === today.value && <p class="hint">{t("puzzle.tomorrow")}</p>}
        </Headline>
        <LateWords target={state.list.target} />
        {practice ? (
          <WordPanel
            title={t("practice.words")}
            note={t("results.youFound", { found, all: wanted.length })}
            items={wanted.map((entry) => ({ ...entry, mark: isFound(entry) ? "found" : "missed" }))}
          />
        ) : (
          <WordPanel
            title={t("puzzle.missed")}
            note={t("play.words", { count: missed.length })}
            items={missed}
          />
        )}
        <AllWords results={results} />
      </ResultsView>
      {cheering && (
        <div class="confetti" aria-hidden="true">
          {Array.from({ length: CONFETTI }, (_, at) => (
            <span
              key={at}
              style={{ "--across": at / CONFETTI, "--chance": ((at * 7) % 11) / 11 }}
            />
          ))}
        </div>
      )}
    </>
  );
}

function titleOf({ solved, hints_used, rules, focus_words }: Game) {
  if (solved) return hints_used ? t("puzzle.won") : t("puzzle.wonAlone");
  return rules.goal === "common" && !focus_words.length
    ? t("puzzle.notSolved")
    : t("solo.finished");
}
