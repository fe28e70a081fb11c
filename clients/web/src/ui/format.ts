/** Times and errors in words. */
import { ApiError } from "@quince/client";
import { locale, refusal, t } from "../messages/text.ts";

export const DAY = { weekday: "short", month: "short", day: "numeric" } as const;
export const TIME_OF_DAY = { hour: "numeric", minute: "2-digit" } as const;
/** Beyond this, a date says more than a countdown. */
export const LONGEST_COUNTDOWN_MS = 3_600_000;

/** As on a clock: 2:05. */
export function clock(ms: number) {
  const seconds = Math.max(Math.ceil(ms / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function duration(seconds: number) {
  return seconds % 60
    ? t("rules.seconds", { count: seconds })
    : t("rules.minutes", { count: seconds / 60 });
}

/** A moment, in the player's time zone. */
export function dateAndTime(
  time: string | number,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium", timeStyle: "short" },
) {
  return new Date(time).toLocaleString(locale(), style);
}

/** A moment that people are to come at: Fri, Jan 22, 7:30 PM. */
export const weekdayAndTime = (time: string) => dateAndTime(time, { ...DAY, ...TIME_OF_DAY });

/** A calendar day (`YYYY-MM-DD`) or month, which is the same in every time zone. */
export function writtenDay(
  day: string,
  style: Intl.DateTimeFormatOptions = { dateStyle: "medium" },
) {
  return dateAndTime(day, { ...style, timeZone: "UTC" });
}

/** What went wrong, in the interface's language. */
export function messageOf(error: unknown) {
  if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
  const { status } = error;
  return status ? (refusal(error) ?? t("errors.status", { status })) : t("errors.offline");
}
