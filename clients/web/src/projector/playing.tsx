/** During a round: the board, the clock and a tally. Only a race shows any word. */
import type { LiveChannel, Round } from "../api/types";
import { BoardView } from "../board/board";
import { findsOf, useLitFind } from "../channels/race";
import { t } from "../messages/text";
import { isRace } from "../rules/describe";
import { Timer } from "../ui/timer";
import { Note } from "./card";
import { Race } from "./race";

export function Playing({ channel, round }: { channel: LiveChannel; round: Round }) {
  const { board, rules } = round;
  const count = channel.players.reduce((sum, seat) => sum + seat.word_count, 0);
  const finds = findsOf(round, channel.players).filter(({ rude }) => !rude);
  const lit = useLitFind(finds[0]);
  const ending = round.left?.words === 0 ? t("race.cleared") : t("projector.timeUp");
  return (
    <div class={isRace(rules) ? "projector-playing projector-race" : "projector-playing"}>
      <BoardView board={board} path={lit?.path} />
      <div class="projector-clock">
        {channel.phase === "playing" ? (
          <Timer
            caption={t("play.timeLeft")}
            seconds={rules.round_seconds}
            deadline={channel.deadline}
          />
        ) : (
          <p class="projector-big">{ending}</p>
        )}
        {isRace(rules) ? (
          <Race round={round} seats={channel.players} finds={finds} lit={lit} />
        ) : (
          <>
            <p class="projector-tally">{t("projector.entered", { count })}</p>
            <Note>{t("rules.minLength", { count: rules.min_length })}</Note>
            {board.wrap && <Note>{t("rules.wrap")}</Note>}
          </>
        )}
      </div>
    </div>
  );
}
