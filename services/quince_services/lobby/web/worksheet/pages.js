/** The two pages of a worksheet. Their size is fixed, so the answers are chosen to fit. */

import { facts, locale, t } from "../messages/text.js";
import { BLOCKED } from "../rules/grid.js";
import { h } from "../ui/dom.js";

const WRITING_LINES = 36;
/** What the list of answers has room for in worksheet.css: its rows, and the letters across it. */
const ROWS = 42;
const LETTERS_ACROSS = 96;
/** Beside each word go its points and a gap. */
const MARGIN_LETTERS = 5;
const MOST_COLUMNS = 7;

/** @param {Results} results @param {string} source */
export function puzzlePage({ board, rules, solution }, source) {
  const focus = solution.filter(({ focus }) => focus).length;
  const sentences = [
    t("worksheet.rules", { count: rules.min_length }),
    board.wrap && t("rules.wrap"),
    board.tiles.includes(BLOCKED) && t("worksheet.blocked"),
    board.tiles.some((tile) => [...tile].length > 1) && t("worksheet.twoLetters"),
    focus > 0 && t("worksheet.focus", { count: focus }),
  ];
  const lines = Array.from({ length: WRITING_LINES }, () => h("span"));
  return page(
    t("worksheet.heading"),
    source,
    h(
      "p",
      "worksheet-name",
      h("span", {}, t("worksheet.name")),
      h("span", {}, t("worksheet.date")),
    ),
    h("p", {}, sentences.filter(Boolean).join(" ")),
    grid(board),
    h("div", "worksheet-lines", lines),
  );
}

/** @param {Results} results @param {string} source */
export function answerPage(results, source) {
  const { words, columns } = answers(results);
  const total = results.solution.length;
  const common = (/** @type {SolutionWord[]} */ among) => among.filter(isEveryday).length;
  const commonLeft = common(results.solution) - common(words);
  const rareLeft = total - words.length - commonLeft;
  const notes = [
    t("worksheet.total", { count: total }),
    commonLeft > 0 && t("worksheet.commonLeft", { count: commonLeft }),
    rareLeft > 0 && t("worksheet.rareLeft", { count: rareLeft }),
    t("worksheet.points"),
    words.some(({ focus }) => focus) && t("worksheet.focusKey"),
    !words.every(isEveryday) && t("worksheet.rareKey"),
  ];
  const items = words.map(({ display, points, focus, common }) =>
    h("li", {}, h(focus ? "b" : common ? "span" : "i", {}, display), " ", h("small", {}, points)),
  );
  const list = h("ul", "worksheet-answers", items);
  list.style.setProperty("--columns", `${columns}`);
  list.style.setProperty("--rows", `${Math.ceil(words.length / columns) || 1}`);
  const note = h("p", {}, notes.filter(Boolean).join(" "));
  return page(
    t("worksheet.answers"),
    source,
    h("div", "worksheet-key", grid(results.board), note),
    list,
  );
}

/** @param {SolutionWord} word */
function isEveryday({ focus, common }) {
  return focus || common;
}

/** Focus words, then common ones, then the rest, longest first while they fit. @param {Results} results */
function answers({ solution, rules }) {
  // Only a family-safe solution is free of rude words, but none of them is ever common.
  const wanted = solution
    .filter((word) => rules.family_safe || isEveryday(word))
    .sort((a, b) => Number(b.focus) - Number(a.focus) || Number(b.common) - Number(a.common));
  const longest = Math.max(
    0,
    ...wanted.slice(0, ROWS * MOST_COLUMNS).map(({ display }) => display.length),
  );
  const columns = Math.min(Math.floor(LETTERS_ACROSS / (longest + MARGIN_LETTERS)), MOST_COLUMNS);
  const words = wanted
    .slice(0, ROWS * columns)
    .sort(
      (a, b) => Number(b.focus) - Number(a.focus) || a.display.localeCompare(b.display, locale()),
    );
  return { words, columns };
}

/** @param {string} title @param {string} source @param {HTMLElement[]} content */
function page(title, source, ...content) {
  const head = h("header", {}, h("h1", {}, title), h("p", {}, facts(t("shell.quince"), source)));
  return h("section", { class: "worksheet-page", "aria-label": title }, head, content);
}

/** In outline, which needs little ink and no printed backgrounds. @param {Board} board */
function grid({ size, tiles, wrap }) {
  const cells = tiles.map((tile) => {
    const [first, ...rest] = tile;
    return h("span", {}, tile === BLOCKED ? "■" : first + rest.join("").toLowerCase());
  });
  const element = h("div", wrap ? "worksheet-board wraps" : "worksheet-board", cells);
  element.style.setProperty("--size", `${size}`);
  return element;
}
