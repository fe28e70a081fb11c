/** A month of puzzles. Each day up to today opens its own. */

import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { monthAfter, monthOf, today, weeksOf, writtenDay } from "./days.js";
import { begunOn, dayRoute, standingOf } from "./puzzles.js";

/**
 * @param {{month: string, language: string, record: PuzzleRecord | null}} shown
 * @param {(month: string) => void} turnTo
 */
export function calendar({ month, language, record }, turnTo) {
  /** @param {string} label @param {"left" | "right"} side @param {string} to */
  function turn(label, side, to) {
    const possible = to <= monthOf(today());
    const control = button(label, () => possible && turnTo(to), { icon: side, look: "quiet bare" });
    // A button that is really disabled drops the focus.
    control.setAttribute("aria-disabled", `${!possible}`);
    return control;
  }
  const name = writtenDay(month, { month: "long", year: "numeric" });
  const head = h(
    "div",
    "calendar-head",
    turn(t("puzzle.previousMonth"), "left", monthAfter(month, -1)),
    h("h2", { "aria-live": "polite" }, name),
    turn(t("puzzle.nextMonth"), "right", monthAfter(month, 1)),
  );

  const weeks = weeksOf(month);
  const weekdays = weeks[0].map((day) =>
    h("th", { scope: "col" }, writtenDay(day, { weekday: "short" })),
  );
  const cell = (/** @type {string} */ day) =>
    h("td", {}, monthOf(day) === month && dayLink(day, language, begunOn(record, day)));
  const rows = weeks.map((week) => h("tr", {}, week.map(cell)));
  return h(
    "section",
    { class: "panel calendar", "aria-label": t("puzzle.calendar") },
    head,
    h("table", {}, h("thead", {}, h("tr", {}, weekdays)), h("tbody", {}, rows)),
    h("p", "hint", t("puzzle.calendarHint")),
  );
}

/** @param {string} day @param {string} language @param {PuzzleDay | undefined} begun */
function dayLink(day, language, begun) {
  const number = Number(day.slice(-2));
  if (day > today() && !begun) return h("span", "day", number);
  const over = begun?.state === "finished";
  const label = t("puzzle.dayState", {
    day: writtenDay(day, { dateStyle: "long" }),
    state: standingOf(begun),
  });
  const attributes = {
    class: "day",
    href: begun ? `#/game/${begun.game}` : `#${dayRoute(language, day)}`,
    title: label,
    "aria-label": label,
    "aria-current": day === today() && "date",
    "data-state": begun && (begun.solved ? "solved" : over ? "ended" : "begun"),
  };
  const link = h("a", attributes, number, over && icon(begun.solved ? "enter" : "flag"));
  if (begun) link.style.setProperty("--share", `${begun.found / begun.of}`);
  return link;
}
