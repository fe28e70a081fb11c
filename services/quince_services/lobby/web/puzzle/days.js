/** Days, as `YYYY-MM-DD`, and months, as `YYYY-MM`. Sums are done in UTC, where no day is short. */

import { locale } from "../messages/text.js";
import { now } from "../state/now.js";
import { observable, watch } from "../state/observable.js";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;

const dates = observable({ local: "", utc: "" });
// A timer set for midnight would be late after a laptop's sleep, or a flight.
watch(now, () => {
  const time = new Date();
  dates.utc = dayOf(time.getTime());
  dates.local = dayOf(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
});

/** @param {number} ms */
function dayOf(ms) {
  return new Date(ms).toISOString().slice(0, 10);
}

/** The player's own date. A view that calls it is redrawn at their midnight. */
export function today() {
  return dates.local;
}

/** The date of Boggly's daily board. */
export function todayInUtc() {
  return dates.utc;
}

/** @param {string} day */
export function monthOf(day) {
  return day.slice(0, 7);
}

/** @param {string} month @param {number} steps */
export function monthAfter(month, steps) {
  const first = new Date(month);
  return monthOf(dayOf(first.setUTCMonth(first.getUTCMonth() + steps)));
}

/** 1 is Monday and 7 is Sunday. Where the browser does not know the region's, it is Monday. */
function firstWeekday() {
  /** @type {Intl.Locale & {getWeekInfo?: () => {firstDay: number}}} */
  const region = new Intl.Locale(locale());
  return region.getWeekInfo?.().firstDay ?? 1;
}

/** Whole weeks, so the first and the last may hold days of other months. @param {string} month */
export function weeksOf(month) {
  const first = new Date(month);
  const start = first.getTime() - ((first.getUTCDay() - firstWeekday() + 7) % 7) * DAY_MS;
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, at) => dayOf(start + (week * 7 + at) * DAY_MS)),
  );
  return weeks.filter((week) => week.some((day) => monthOf(day) === month));
}

/** @param {string} day Or a month. @param {Intl.DateTimeFormatOptions} [style] */
export function writtenDay(day, style = { dateStyle: "medium" }) {
  return new Date(day).toLocaleDateString(locale(), { ...style, timeZone: "UTC" });
}

/** When the day next turns in UTC, on the player's own clock. */
export function nextUtcMidnight() {
  const time = new Date(Date.parse(todayInUtc()) + DAY_MS);
  return time.toLocaleString(locale(), { weekday: "short", hour: "numeric", minute: "2-digit" });
}
