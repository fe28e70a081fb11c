/** A round being played, in either game: the board, the box and the notepad. */
import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { spellingOf } from "../api/languages.ts";
import type { Board } from "../api/types.ts";
import { wordsOf } from "../api/words.ts";
import { BoardControls, BoardView, type Marks, readBoardAloud } from "../board/board.tsx";
import { trace } from "../board/tracing.ts";
import { t } from "../messages/text.ts";
import { useAbortable, useOnChange } from "../state/hooks.ts";
import { now } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { announce } from "../ui/notices.tsx";
import { play } from "../ui/sounds.ts";
import { type WordItem, WordList } from "../ui/word-list.tsx";
import type { WordEntry } from "./entry.ts";
import { returnKeysTo, WordBox } from "./word-box.tsx";

export interface PlayProps {
  entry: WordEntry;
  board: Board;
  /** What a screen reader is told as the round appears, ahead of the board. */
  opening: string;
  deadline: number | null;
  /** Whether the server has stopped taking words. */
  closed: boolean;
  /** What the board then says, if it was not the clock that ended the round. */
  ending?: string;
  /** A further panel. */
  side?: ComponentChildren;
  /** What a game with hints, or a race, adds. `pad` replaces the notepad, and `praise` the word "added". */
  aids?: {
    marks: Marks;
    above: ComponentChildren;
    below?: ComponentChildren;
    pad?: ComponentChildren;
    praise?: (word: string) => void;
  };
}

export function Play({ entry, board, aids, ...props }: PlayProps) {
  const surface = useRef<HTMLDivElement>(null);
  const input = useRef<HTMLInputElement>(null);
  const [timeIsUp, setTimeIsUp] = useState(false);
  const closed = props.closed || timeIsUp;

  useAbortable(
    (signal) => {
      entry.hearVerdicts(signal, aids?.praise);
      announce(props.opening);
      readBoardAloud(board, aids?.marks);
      play("start");
      returnKeysTo(input.current);
    },
    [entry],
  );

  useAbortable(
    (signal) => {
      if (closed) {
        announce(props.ending ?? t("play.timeUp"));
        play("end");
        entry.abandon();
      } else if (surface.current) {
        surface.current.addEventListener("pointerdown", () => returnKeysTo(input.current), {
          signal,
        });
        trace(surface.current, board, entry.referee.grid, entry, signal);
      }
    },
    [entry, closed],
  );

  function remove(word: string) {
    entry.remove(word);
    returnKeysTo(input.current);
  }

  const { text, tone } = entry.message.value;
  const deletable = entry.referee.rules.deletable && !closed;
  return (
    <div class={aids ? "play aided" : "play"}>
      <div class="stage">
        {aids?.above}
        <BoardView
          board={board}
          path={entry.lit.value}
          marks={aids?.marks}
          flash={entry.flash.value}
          onFlashEnd={() => (entry.flash.value = null)}
          surface={surface}
        >
          {closed && <p class="stamp">{props.ending ?? t("play.time")}</p>}
        </BoardView>
        <div class="controls">
          <WordBox entry={entry} input={input} closed={closed} />
          <BoardControls board={board} marks={aids?.marks} isTyping={entry.isTyping} />
          <p class={`message ${tone}`}>{text || null}</p>
        </div>
        {aids?.below}
      </div>
      <div class="side">
        {aids?.pad ?? <Notepad entry={entry} remove={deletable ? remove : undefined} />}
        {props.side}
      </div>
      {props.deadline !== null && !closed && (
        <Alarm deadline={props.deadline} onTimeUp={() => setTimeIsUp(true)} />
      )}
    </div>
  );
}

/** Warns of the end of the round. It is a component so that the ticks redraw nothing else. */
function Alarm({ deadline, onTimeUp }: { deadline: number; onTimeUp: () => void }) {
  useOnChange(Math.max(Math.ceil((deadline - now()) / 1000), 0), (count) => {
    if (count === 60 || count === 10) announce(t("play.secondsLeft", { count }));
    if (count === 0) onTimeUp();
    else if (count <= 5) play("tick");
  });
  return null;
}

/** The player's own words, newest first. */
function Notepad({ entry, remove }: { entry: WordEntry; remove?: (word: string) => void }) {
  const { language } = entry.referee;
  const selected = entry.picked.value?.item.word;
  const items = wordsOf(entry.list).map((each): WordItem =>
    each.pending ? { ...each, mark: "sending" } : { ...each, display: spellingOf(language, each) },
  );
  return (
    <section class="panel notepad">
      <div class="panel-head">
        <h2>{t("play.notepad")}</h2>
        <span class="count">{t("play.words", { count: items.length })}</span>
        {remove && selected && (
          <Button icon="bin" look="small" onClick={() => remove(selected)}>
            {t("play.remove")}
          </Button>
        )}
      </div>
      {!items.length && <p class="hint">{t("play.howToEnter")}</p>}
      <WordList
        label={t("play.yourWords")}
        language={language.id}
        items={items.reverse()}
        picked={entry.picked}
        onPick={entry.pick}
        onRemove={remove}
      />
    </section>
  );
}
