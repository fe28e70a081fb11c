/** A round in which each word goes to its first finder, and the whole room sees it go. */
import { useRef, useState } from "preact/hooks";
import type { Round, TakenWord, Word } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { Tally } from "../puzzle/progress.tsx";
import { useAbortable } from "../state/hooks.ts";
import { playerId } from "../state/session.ts";
import { Panel } from "../ui/parts.tsx";
import { type Picker, type WordItem, WordList } from "../ui/word-list.tsx";
import { type Named, tellApart } from "./names.ts";

/** Long enough to follow a path. However fast words go, the board changes no faster than this. */
const LIT_MS = 1500;
const MOST_LISTED = 300;

/** Newest first, under the names that the channel has for their finders now. */
export function findsOf({ taken }: Round, people: Named[]): TakenWord[] {
  const apart = tellApart(people);
  const names = new Map(people.map((each) => [each.id, apart(each).name]));
  return taken.map((each) => ({ ...each, name: names.get(each.player) ?? each.name })).reverse();
}

export function pointsByPlayer({ taken }: Round) {
  const points = new Map<string, number>();
  for (const each of taken) points.set(each.player, (points.get(each.player) ?? 0) + each.points);
  return points;
}

/** The find that is lit on the board: the newest, for a moment. None is from before this screen. */
export function useLitFind(newest: TakenWord | undefined) {
  const [lit, setLit] = useState<TakenWord>();
  const shown = useRef(newest?.word);
  useAbortable(() => {
    if (lit || shown.current === newest?.word) return;
    shown.current = newest?.word;
    setLit(newest);
  }, [lit, newest?.word]);
  useAbortable(
    (signal) => {
      const timer = lit && setTimeout(() => setLit(undefined), LIT_MS);
      signal.addEventListener("abort", () => clearTimeout(timer));
    },
    [lit],
  );
  return lit;
}

/** Over the board, where a phone has room for no list: the goal, and the latest find. */
export function RaceLine({ round: { left }, find }: { round: Round; find?: TakenWord }) {
  return (
    <div class="above">
      {left && <Tally left={left} />}
      <p class="latest-find">
        {find ? (
          <>
            <strong>{find.display}</strong> <bdi>{find.name}</bdi>{" "}
            <span>{left && !find.common ? t("race.bonus") : `+${find.points}`}</span>
          </>
        ) : (
          t(left ? "race.howToClear" : "race.howTo")
        )}
      </p>
    </div>
  );
}

interface FindsProps extends Picker {
  finds: TakenWord[];
  /** The player's words that have yet to reach the server. */
  unsent?: Word[];
  language: string;
}

export function Finds({ finds, unsent = [], ...list }: FindsProps) {
  const waiting = unsent
    .filter(({ word }) => !finds.some((each) => each.word === word))
    .map((each): WordItem => ({ ...each, mark: "sending" }));
  const items = finds.slice(0, MOST_LISTED).map((each): WordItem => {
    const isMine = each.player === playerId.value;
    return { ...each, mark: isMine ? "found" : undefined, note: isMine ? each.points : each.name };
  });
  return (
    <Panel class="finds" title={t("race.finds")} note={t("play.words", { count: finds.length })}>
      {!finds.length && <p class="hint">{t("race.noFinds")}</p>}
      <WordList label={t("race.finds")} items={[...waiting.reverse(), ...items]} {...list} />
    </Panel>
  );
}
