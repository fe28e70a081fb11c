/** A contest's times, on the reader's clock and on the group's. */
import { t } from "../messages/text.ts";
import { DAY_MS, dayOf } from "../state/time.ts";
import { dateAndTime, DAY, TIME_OF_DAY } from "../ui/format.ts";
import type { Contest } from "./model.ts";

const MINUTE_MS = 60_000;

export const ownZone = () => new Intl.DateTimeFormat("en").resolvedOptions().timeZone;
export const zoneName = (zone: string) => zone.replaceAll("_", " ");
export const placeOf = (zone: string) => zoneName(zone.replace(/.*\//, ""));
export const addDays = (day: string, days: number) => dayOf(Date.parse(day) + days * DAY_MS);

/** `YYYY-MM-DD HH:MM:SS`, which is how Swedish writes it. Null if this browser lacks the zone. */
function wallClock(time: number, timeZone?: string) {
  try {
    return new Date(time).toLocaleString("sv", { timeZone });
  } catch {
    return null;
  }
}

export function todayIn(zone: string) {
  const now = new Date().getTime();
  return wallClock(now, zone)?.slice(0, 10) ?? dayOf(now);
}

/** A deadline of Saturday, 0:00 reads as if there were all of Saturday, so it is Friday, 23:59. */
function written(time: number, isDeadline: boolean, style: Intl.DateTimeFormatOptions) {
  const isMidnight = isDeadline && wallClock(time, style.timeZone)?.endsWith("00:00:00");
  return dateAndTime(isMidnight ? time - MINUTE_MS : time, { ...style, ...TIME_OF_DAY });
}

/** A moment on the reader's clock, and on that of `zone` too if it differs then. */
export function when(moment: string, zone?: string, isDeadline = false) {
  const time = Date.parse(moment);
  const own = written(time, isDeadline, DAY);
  const theirs = zone && wallClock(time, zone);
  if (!theirs || theirs === wallClock(time)) return own;
  const there = written(time, isDeadline, { weekday: "short", timeZone: zone });
  return t("contests.twoClocks", { own, place: placeOf(zone), there });
}

/** The one time of a contest that matters now. */
export function timeOf({ kind, state, opens_at, due_at, closed_at }: Contest, zone?: string) {
  if (closed_at) return t("contests.closedOn", { day: dateAndTime(closed_at, DAY) });
  if (state === "open" && kind === "live") return t("contests.onNow");
  if (state === "open") return t("contests.due", { time: when(due_at, zone, true) });
  const time = when(opens_at, zone);
  return kind === "live" ? t("contests.starts", { time }) : t("contests.opens", { time });
}
