/** One solo game, of Boggly or a puzzle: playing, paused or finished. */
import { useRef } from "preact/hooks";
import { reachable } from "../api/client.ts";
import type { Board } from "../api/types.ts";
import { BoardPicture } from "../board/board.tsx";
import { loadGroups } from "../groups/load.ts";
import { facts, t } from "../messages/text.ts";
import { entryFor } from "../play/entry.ts";
import { Play } from "../play/play.tsx";
import { Room } from "../play/room.tsx";
import { PuzzleOutcome } from "../puzzle/outcome.tsx";
import { PuzzlePlay } from "../puzzle/puzzle-play.tsx";
import { calendarRoute, NewDayBanner } from "../puzzle/puzzles.tsx";
import { lazy } from "../shell/lazy.tsx";
import { useCurrentGame } from "../state/current-game.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { now } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { confirmDialog } from "../ui/dialog.tsx";
import { writtenDay } from "../ui/format.ts";
import { isOnControl, useKeys, useShortcuts } from "../ui/keys.ts";
import { useAnnouncement } from "../ui/notices.tsx";
import { Pending } from "../ui/screen.tsx";
import { FinishedScene } from "./finished-scene.tsx";
import { followGame, type GameState } from "./game-state.ts";
import { gameTitle, isLeisurely, isPuzzle } from "./games.ts";

/** A bad network may take far longer to fail than this. */
const SLOW_MS = 2000;
/** These move about the page or lead up to another key, so they leave a game paused. */
const IDLE_KEYS = /^(Tab|Shift|Control|Alt|Meta|CapsLock|Insert|F\d+|[?9])$/;

const ContestRoom = lazy(async () => (await loadGroups()).ContestRoom);

interface Props {
  state: GameState;
}

export function GameScreen({ id }: { id: string }) {
  const { data: state, error } = useQuery((signal) => followGame(id, signal), []);
  if (!state || state.failure.value) return <Pending error={state?.failure.value ?? error} />;
  return <GameRoom state={state} />;
}

function GameRoom({ state }: Props) {
  const { language } = state;
  const [game, phase] = [state.game.value, state.phase.value];
  const { rules, rival, day } = game;
  const scene = useScene(state);
  useCurrentGame({
    name:
      rules.goal === "focus" || game.contest
        ? gameTitle(game)
        : isPuzzle(game)
          ? t("puzzle.puzzle")
          : t("solo.boggly"),
    rules,
    solo: !rival && !game.contest,
    language,
  });

  const endButton = (label: string, text: string) =>
    phase !== "finished" && (
      <Button
        icon="flag"
        look="shrinks"
        onClick={async () =>
          (await confirmDialog(t("solo.endTitle"), text, label)) && state.giveUp()
        }
      >
        {label}
      </Button>
    );

  const seconds = rules.round_seconds;
  const countdown =
    game.state === "playing"
      ? { caption: t("play.timeLeft"), seconds, deadline: state.deadline.value }
      : {
          caption: t("solo.paused"),
          seconds,
          heldMs: game.state === "paused" ? game.remaining_ms : null,
        };

  if (game.contest) {
    const text = rules.goal === "focus" ? t("practice.handInText") : t("solo.endText");
    return (
      <ContestRoom
        state={state}
        scene={scene}
        countdown={seconds ? countdown : { caption: "", seconds }}
        endButton={endButton(t("solo.finish"), text)}
      />
    );
  }

  if (isLeisurely(game)) {
    return (
      <Room
        title={day ? t("puzzle.daily") : gameTitle(game)}
        status={facts(day && writtenDay(day), language.name)}
        countdown={{ caption: "", seconds: null }}
        notice={day && <NewDayBanner language={language.id} day={day} />}
        scene={scene}
        actions={
          <>
            {endButton(
              game.focus_words.length ? t("solo.finish") : t("puzzle.giveUp"),
              day ? t("puzzle.giveUpDayText") : t("puzzle.giveUpText"),
            )}
            <Button
              icon="calendar"
              look="shrinks"
              onClick={() => navigate(calendarRoute(language.id))}
            >
              {t("puzzle.title")}
            </Button>
          </>
        }
      />
    );
  }

  return (
    <Room
      title={rival ? gameTitle(game) : t("solo.boggly")}
      status={facts(
        game.replay && t("solo.replayTag"),
        rival ? t("solo.rival", { count: rival.word_count }) : gameTitle(game),
        language.name,
      )}
      countdown={countdown}
      scene={scene}
      actions={
        <>
          {phase === "playing" && (
            <Button icon="pause" look="shrinks" onClick={state.pause}>
              {t("solo.pause")}
            </Button>
          )}
          {endButton(seconds ? t("solo.giveUp") : t("solo.finish"), t("solo.endText"))}
          <Button icon="leave" look="shrinks" onClick={() => navigate("/boggly")}>
            {t("solo.menu")}
          </Button>
        </>
      }
    />
  );
}

function useScene(state: GameState) {
  const [game, phase, results] = [state.game.value, state.phase.value, state.results.value];
  /** A board that is on screen as the game ends stays there while the results are read. */
  const onBoard = useRef(false);
  if (phase !== "finished") onBoard.current = phase === "playing";
  if (results) {
    const Scene = isPuzzle(game) && !game.rival ? PuzzleOutcome : FinishedScene;
    return <Scene key="finished" state={state} results={results} />;
  }
  if (onBoard.current && game.board)
    return <PlayingScene key="playing" state={state} board={game.board} />;
  return phase === "finished" ? (
    <Pending key="reading" />
  ) : (
    <PausedScene key="paused" state={state} />
  );
}

function PlayingScene({ state, board }: Props & { board: Board }) {
  const game = state.game.value;
  useShortcuts((key) => key === "Pause" && state.pause);
  const round = {
    entry: entryFor(state.list, board, game.rules, state.language),
    board,
    opening: t("solo.go", { game: gameTitle(game) }),
    deadline: state.deadline.value,
    closed: game.state === "finished",
  };
  return game.rules.hints ? <PuzzlePlay state={state} round={round} /> : <Play {...round} />;
}

function PausedScene({ state }: Props) {
  const game = state.game.value;
  const askedAt = useRef(performance.now()).current;
  const unheard = game.state === "playing" && (!reachable.value || now() - askedAt > SLOW_MS);
  useAnnouncement(unheard ? t("solo.clockRuns") : t("solo.announcePaused"));
  useKeys((event) => {
    const worksControl = isOnControl(event) && ["Enter", " "].includes(event.key);
    if (IDLE_KEYS.test(event.key) || worksControl || event.repeat) return;
    event.preventDefault();
    void state.resume();
  });
  const hint = reachable.value ? t("solo.resumeHint") : t("solo.resumeOffline");
  return (
    <div class="play">
      <div class="stage">
        <button type="button" class="pause-cover" onClick={() => void state.resume()}>
          <BoardPicture size={game.rules.size} />
          <span class="stamp">
            {unheard ? t("solo.notPaused") : t("solo.paused")}{" "}
            <small>{unheard ? t("solo.clockRuns") : hint}</small>
          </span>
        </button>
      </div>
      <div class="side">
        <section class="panel">
          <h2>{t("play.notepad")}</h2>
          <p class="hint">{t("solo.wordsWait")}</p>
        </section>
      </div>
    </div>
  );
}
