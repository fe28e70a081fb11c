/** The two pages of a worksheet. Their size is fixed, so the answers are chosen to fit. */
import type { ComponentChildren } from "preact";
import type { Board, Results, SolutionWord } from "../api/types";
import { facts, locale, t } from "../messages/text";
import { BLOCKED } from "../rules/grid";
import { printable } from "../rules/printable";

const WRITING_LINES = 36;
/** What the list of answers has room for in worksheet.css: its rows, and the letters across it. */
const ROWS = 42;
const LETTERS_ACROSS = 96;
/** Beside each word go its points and a gap. */
const MARGIN_LETTERS = 5;
const MOST_COLUMNS = 7;

export interface Sheet {
  results: Results;
  /** Where the board is from, in words. */
  source: string;
}

const isEveryday = ({ focus, common }: SolutionWord) => focus || common;
const sentences = (...each: (string | false)[]) => each.filter(Boolean).join(" ");

export function PuzzlePage({ results, source }: Sheet) {
  const { board, rules } = results;
  const focus = printable(results).filter(({ focus }) => focus).length;
  return (
    <Page title={t("worksheet.heading")} source={source}>
      <p class="worksheet-name">
        <span>{t("worksheet.name")}</span>
        <span>{t("worksheet.date")}</span>
      </p>
      <p>
        {sentences(
          t("worksheet.rules", { count: rules.min_length }),
          board.wrap && t("rules.wrap"),
          board.tiles.includes(BLOCKED) && t("worksheet.blocked"),
          board.tiles.some((tile) => [...tile].length > 1) && t("worksheet.twoLetters"),
          focus > 0 && t("worksheet.focus", { count: focus }),
        )}
      </p>
      <Grid board={board} />
      <div class="worksheet-lines">
        {Array.from({ length: WRITING_LINES }, (_, line) => (
          <span key={line} />
        ))}
      </div>
    </Page>
  );
}

export function AnswerPage({ results, source }: Sheet) {
  const { words, columns } = answersOf(results);
  const standing = results.solution.filter(({ word }) => results.rulings[word] !== false);
  const commonLeft = standing.filter(isEveryday).length - words.filter(isEveryday).length;
  const rareLeft = standing.length - words.length - commonLeft;
  return (
    <Page title={t("worksheet.answers")} source={source}>
      <div class="worksheet-key">
        <Grid board={results.board} />
        <p>
          {sentences(
            t("worksheet.total", { count: standing.length }),
            commonLeft > 0 && t("worksheet.commonLeft", { count: commonLeft }),
            rareLeft > 0 && t("worksheet.rareLeft", { count: rareLeft }),
            t("worksheet.points"),
            words.some(({ focus }) => focus) && t("worksheet.focusKey"),
            !words.every(isEveryday) && t("worksheet.rareKey"),
          )}
        </p>
      </div>
      <ul
        class="worksheet-answers"
        style={{ "--columns": columns, "--rows": Math.ceil(words.length / columns) || 1 }}
      >
        {words.map(({ word, display, points, focus, common }) => {
          const Spelling = focus ? "b" : common ? "span" : "i";
          return (
            <li key={word}>
              <Spelling>{display}</Spelling> <small>{points}</small>
            </li>
          );
        })}
      </ul>
    </Page>
  );
}

/** Focus words, then common ones, then the rest, longest first while they fit. */
function answersOf(results: Results) {
  const focusFirst = (a: SolutionWord, b: SolutionWord) => Number(b.focus) - Number(a.focus);
  const wanted = printable(results).sort(
    (a, b) => focusFirst(a, b) || Number(b.common) - Number(a.common),
  );
  const lengths = wanted.slice(0, ROWS * MOST_COLUMNS).map(({ display }) => display.length);
  const width = Math.max(0, ...lengths) + MARGIN_LETTERS;
  const columns = Math.min(Math.floor(LETTERS_ACROSS / width), MOST_COLUMNS);
  const words = wanted
    .slice(0, ROWS * columns)
    .sort((a, b) => focusFirst(a, b) || a.display.localeCompare(b.display, locale()));
  return { words, columns };
}

function Page(props: { title: string; source: string; children: ComponentChildren }) {
  return (
    <section class="worksheet-page" aria-label={props.title}>
      <header>
        <h1>{props.title}</h1>
        <p>{facts(t("shell.quince"), props.source)}</p>
      </header>
      {props.children}
    </section>
  );
}

/** In outline, which needs little ink and no printed backgrounds. */
function Grid({ board: { size, tiles, wrap } }: { board: Board }) {
  return (
    <div class={wrap ? "worksheet-board wraps" : "worksheet-board"} style={{ "--size": size }}>
      {tiles.map(([first, ...rest], cell) => (
        <span key={cell}>{first === BLOCKED ? "■" : [first, rest.join("").toLowerCase()]}</span>
      ))}
    </div>
  );
}
