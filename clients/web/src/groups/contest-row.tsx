/** A contest in a list, and the one press that plays it. */
import { useRef } from "preact/hooks";
import { facts, t } from "../messages/text.ts";
import { startGame } from "../solo/games.ts";
import { playerId } from "../state/session.ts";
import { Icon } from "../ui/icon.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { type Contest, nameOf } from "./model.ts";
import { timeOf } from "./times.ts";

export const hasPlayed = ({ boards_played, board_count }: Contest) => boards_played >= board_count;

interface PlayProps {
  contest: Contest;
  /** For when it turns out that the contest is not as it is shown. */
  reload: () => void;
  /** For a narrow place. */
  brief?: boolean;
  /** For a teacher, whom it is not set for. */
  trying?: boolean;
}

/** Nothing, if there is nothing to play. */
export function PlayButton({ contest, reload, brief, trying }: PlayProps) {
  const asking = useRef(false);
  const { id, state, channel, boards_played: done, board_count: all, started } = contest;
  const named = (action: string) => ({
    class: trying ? "button" : "button primary",
    "aria-label": t("contests.actionNamed", { action, name: nameOf(contest) }),
    children: action,
  });
  if (state === "closed") return null;
  if (channel) return <a href={`#/channel/${channel}`} {...named(t("channels.join"))} />;
  if (state !== "open" || hasPlayed(contest)) return null;

  async function play() {
    if (asking.current) return;
    asking.current = true;
    try {
      await startGame({ contest: id });
    } catch (error) {
      notifyOf(error);
      reload();
    }
    asking.current = false;
  }

  const first = trying ? t("contests.tryIt") : t("shell.play");
  const begun = started.includes(playerId.value ?? "") ? t("solo.continue") : first;
  const action = done && !brief ? t("contests.nextBoard", { number: done + 1, all }) : begun;
  return <button type="button" onClick={play} {...named(action)} />;
}

interface RowProps extends Pick<PlayProps, "contest" | "reload"> {
  zone?: string;
  /** Small print after its time. */
  note?: string | false;
  /** In place of a button, for one who is not expected to play. */
  watching?: boolean;
  /** Whether it has results that the player has not seen. */
  isNews?: boolean;
}

export function ContestRow({ contest, reload, zone, note, watching, isNews }: RowProps) {
  const { id, state, channel } = contest;
  const isDone = state === "open" && !channel && hasPlayed(contest);
  const isPlayable = state === "open" && !isDone && !watching;
  const [number, all] = [contest.boards_played + 1, contest.board_count];
  const board = isPlayable && !channel && all > 1 && t("contests.boardOf", { number, all });
  return (
    <li class="contest-row">
      <a href={`#/contest/${id}`}>
        <span>
          <strong dir="auto">{nameOf(contest)}</strong> <small>{timeOf(contest, zone)}</small>{" "}
          <small>{facts(note, board)}</small>
        </span>{" "}
        {isDone && <span class="tag done">{t("contests.played")}</span>}
        {isNews && <span class="tag done">{t("contests.results")}</span>}
        {!isPlayable && <Icon name="right" />}
      </a>
      {isPlayable && <PlayButton contest={contest} reload={reload} brief />}
    </li>
  );
}
