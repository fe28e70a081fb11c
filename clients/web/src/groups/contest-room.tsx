/** The frame around a game in a contest, and what follows the game: the next board, or the wait. */
import { hasCode } from "@quince/client";
import type { ComponentChildren, VNode } from "preact";
import { foreignName, spellingOf } from "../api/languages.ts";
import { facts, t } from "../messages/text.ts";
import { abandonEntry } from "../play/entry.ts";
import { Room } from "../play/room.tsx";
import { PuzzleOutcome } from "../puzzle/outcome.tsx";
import { LateWords } from "../results/word-panels.tsx";
import type { GameState } from "../solo/game-state.ts";
import { gameTitle } from "../solo/games.ts";
import { useAbortable } from "../state/hooks.ts";
import { navigate } from "../state/route.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { useAnnouncement } from "../ui/notices.tsx";
import { Headline, Panel, Tags } from "../ui/parts.tsx";
import type { Countdown } from "../ui/timer.tsx";
import { hasPlayed, PlayButton } from "./contest-row.tsx";
import { whenResultsCome } from "./contest-screen.tsx";
import { type ContestInGroup, TurnoutPanel, useContest } from "./contest-state.tsx";
import { nameOf } from "./model.ts";
import { when } from "./times.ts";

interface Props {
  state: GameState;
  /** As any solo game would have them. */
  scene: VNode;
  countdown: Countdown;
  endButton: ComponentChildren;
}

export function ContestRoom({ state, scene, countdown, endButton }: Props) {
  const [game, results] = [state.game.value, state.results.value];
  const isOver = game.state === "finished";
  const { data, error, reload } = useContest(game.contest ?? "", isOver);
  /** It has been deleted, or the player has left its group. The game is theirs all the same. */
  const isGone = hasCode(error, "not_found");
  const found = isGone ? undefined : data;
  const number = game.contest_board ?? 1;
  const all = found?.contest.board_count ?? 1;

  // What was read before the game ended does not count it yet.
  const contest = found && {
    ...found.contest,
    boards_played: Math.max(found.contest.boards_played, number),
  };
  const isClosed = contest?.state === "closed";
  const isDone = !contest || hasPlayed(contest);
  const onward = (
    <>
      {contest && <PlayButton contest={contest} reload={reload} />}
      {isClosed && (
        <LinkButton to={`/contest/${contest.id}`} look="primary">
          {t("contests.seeResults")}
        </LinkButton>
      )}
      <LinkButton to="/" look={isDone && !isClosed ? "primary" : ""}>
        {t("shell.titleScreen")}
      </LinkButton>
    </>
  );

  function finishedScene() {
    if (game.rules.goal === "focus") {
      const note = found && isDone && !isClosed && <p class="place">{t("contests.allDone")}</p>;
      return results ? (
        <PuzzleOutcome key="finished" {...{ state, results, note }} actions={onward} />
      ) : (
        scene
      );
    }
    if (isGone && results) return scene;
    return (
      <HandedIn key="finished" state={state} found={found}>
        {onward}
      </HandedIn>
    );
  }

  return (
    <Room
      title={found ? nameOf(found.contest) : gameTitle(game)}
      status={facts(
        foreignName(game.language),
        all > 1 && t("contests.boardOf", { number, all }),
        game.deadline &&
          !isOver &&
          t("contests.due", { time: when(game.deadline, undefined, true) }),
        isOver && found?.group.name,
      )}
      countdown={countdown}
      scene={isOver ? finishedScene() : scene}
      actions={
        <>
          {endButton}
          <Button
            icon="leave"
            look="shrinks"
            onClick={() => navigate(isGone ? "/" : `/group/${game.group}`)}
          >
            {t("contests.toGroup")}
          </Button>
        </>
      }
    />
  );
}

/** After a game whose words stay sealed until the contest closes. */
function HandedIn(props: {
  state: GameState;
  found?: ContestInGroup;
  children: ComponentChildren;
}) {
  const { state, found, children } = props;
  const words = state.game.value.words.map((each) => spellingOf(state.language, each));
  const isClosed = found?.contest.state === "closed";
  const title = isClosed
    ? t("contests.resultsIn")
    : t("contests.handedIn", { count: words.length });
  useAbortable(() => void abandonEntry(state.list), []);
  useAnnouncement(title);
  return (
    <div class="group-columns">
      <div class="sheets">
        <Headline title={title}>
          {found && !isClosed && <p>{whenResultsCome(found)}</p>}
          <div class="actions">{children}</div>
        </Headline>
        <LateWords target={state.list.target} />
        {words.length > 0 && (
          <Panel title={t("results.yourWords")}>
            <Tags items={words} />
          </Panel>
        )}
      </div>
      {found && <TurnoutPanel {...found} />}
    </div>
  );
}
