/** The board on screen, and the same board for a screen reader. */
import type { ComponentChildren, Ref } from "preact";
import type { Board, Path } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { BLOCKED } from "../rules/grid.ts";
import { Button } from "../ui/button.tsx";
import { useShortcuts } from "../ui/keys.ts";
import { announce } from "../ui/notices.tsx";
import { centreOf, orientationOf, type Turn, turn } from "./orientation.ts";
import { Trail } from "./trail.tsx";

/** What a game with hints shows on its tiles. */
export interface Marks {
  /** For each cell, how many of the words left need it. */
  uses?: number[];
  /** For each cell, how many of them start there. */
  starts?: number[];
  hint?: Path;
}

/** A moment's sign of a verdict. */
export interface Flash {
  path: Path;
  kind: "good" | "bad";
}

/** Each row as it lies on screen, as a line to read out. */
function rowsOf(board: Board, { uses, starts }: Marks = {}) {
  const names = orientationOf(board).map((cell) => {
    const [tile, count] = [board.tiles[cell] ?? BLOCKED, starts?.[cell]];
    if (tile === BLOCKED) return t("play.blocked");
    if (uses?.[cell] === 0) return t("play.tileSpent", { tile });
    return count ? t("play.tileStarts", { tile, count }) : tile;
  });
  return Array.from({ length: board.size }, (_, row) =>
    t("play.row", {
      number: row + 1,
      tiles: names.slice(row * board.size, (row + 1) * board.size),
    }),
  );
}

export const readBoardAloud = (board: Board, marks?: Marks) =>
  announce(rowsOf(board, marks).join(". "));

interface BoardProps {
  board: Board;
  /** The tiles that are lit. */
  path?: Path | null;
  marks?: Marks;
  flash?: Flash | null;
  onFlashEnd?: () => void;
  /** Gets the element that the tiles fill. */
  surface?: Ref<HTMLDivElement>;
  children?: ComponentChildren;
}

export function BoardView({ board, path, marks = {}, flash, ...props }: BoardProps) {
  const label = board.wrap ? t("play.wrappedBoard") : t("play.board");
  const centres = (cells?: Path | null) => (cells ?? []).map((cell) => centreOf(board, cell));

  function tile(letters: string, cell: number) {
    const [first, second] = letters;
    const { x, y } = centreOf(board, cell);
    const classes = [
      "tile",
      letters === BLOCKED && "blocked",
      marks.uses?.[cell] === 0 && "spent",
      marks.hint?.includes(cell) && "hinted",
    ];
    return (
      <div
        key={cell}
        class={classes.filter(Boolean).join(" ")}
        style={{ "--column": x - 0.5, "--row": y - 0.5 }}
        data-cell={cell}
        data-step={path?.includes(cell) ? path.indexOf(cell) + 1 : undefined}
        data-starts={marks.starts?.[cell] || undefined}
        data-flash={flash?.path.includes(cell) ? flash.kind : undefined}
      >
        <span class="face">
          {letters !== BLOCKED && [first, second && <small>{second}</small>]}
        </span>
      </div>
    );
  }

  return (
    <div
      class={board.wrap ? "board wraps" : "board"}
      style={{ "--size": board.size }}
      role="group"
      aria-label={label}
    >
      <div class="tiles" aria-hidden="true" ref={props.surface} onAnimationEnd={props.onFlashEnd}>
        {board.tiles.map(tile)}
        <svg class="trail" viewBox={`0 0 ${board.size} ${board.size}`}>
          <g class="hinted">
            <Trail centres={centres(marks.hint)} />
          </g>
          <Trail centres={centres(path)} />
        </svg>
      </div>
      <div class="unseen">
        <h2>{label}</h2>
        {rowsOf(board, marks).map((row, at) => (
          <p key={at}>{row}</p>
        ))}
      </div>
      {props.children}
    </div>
  );
}

interface ControlsProps {
  board: Board;
  marks?: Marks;
  /** While a word is being typed, a hyphen belongs to the word. */
  isTyping?: () => boolean;
}

/** The buttons that turn a board, and the keys that turn it or read it out. */
export function BoardControls({ board, marks, isTyping }: ControlsProps) {
  const turns = [
    { key: "<", way: "left", label: t("play.turnLeft"), icon: "anticlockwise" },
    { key: "-", way: "flip", label: t("play.flip"), icon: "flip" },
    { key: ">", way: "right", label: t("play.turnRight"), icon: "clockwise" },
  ] as const;

  function act(way: Turn, label: string) {
    turn(board, way);
    announce(label);
    readBoardAloud(board, marks);
  }

  useShortcuts((key) => {
    const wanted = turns.find((each) => each.key === key);
    if (wanted) return !(key === "-" && isTyping?.()) && (() => act(wanted.way, wanted.label));
    if (key === "0") return () => readBoardAloud(board, marks);
    const row = /^\d$/.test(key) && rowsOf(board, marks).at(Number(key) - 1);
    return row ? () => announce(row) : false;
  });

  return (
    <div class="turns">
      {turns.map(({ way, label, icon }) => (
        <Button key={way} icon={icon} look="quiet bare" onClick={() => act(way, label)}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** A tray of tiles that is only a picture. */
export function BoardPicture({ size, letters = "" }: { size: number; letters?: string }) {
  return (
    <div class="board picture" style={{ "--size": size }} aria-hidden="true">
      <div class="tiles">
        {Array.from({ length: size * size }, (_, at) => (
          <span key={at} class="face">
            {letters[at]}
          </span>
        ))}
      </div>
    </div>
  );
}
