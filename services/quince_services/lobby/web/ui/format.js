/** Numbers and times in words. */

import { locale, t } from "../messages/text.js";

/** As on a clock: 2:05. @param {number} ms */
export function clock(ms) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {number} seconds */
export function duration(seconds) {
  return seconds % 60
    ? t("rules.seconds", { count: seconds })
    : t("rules.minutes", { count: seconds / 60 });
}

/** @param {string} time */
export function dateAndTime(time) {
  return new Date(time).toLocaleString(locale(), { dateStyle: "medium", timeStyle: "short" });
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
