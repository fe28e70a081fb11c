/** The time and the date, as signals. */
import { computed, signal } from "@preact/signals";
import { sleep } from "@quince/client";

export const DAY_MS = 86_400_000;

const ticks = signal(0);
setInterval(() => ticks.value++, 200);

/** `performance.now()`. A component that calls it is drawn often enough for a countdown. */
export function now() {
  void ticks.value;
  return performance.now();
}

/** The UTC date of a time, as `YYYY-MM-DD`. */
export const dayOf = (ms: number) => new Date(ms).toISOString().slice(0, 10);

/** A moment on the player's own clock, as `YYYY-MM-DDTHH:MM`. It is empty for none. */
export function localTime(time?: string | Date | null) {
  if (!time) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

// These follow the ticks: a timer set for midnight would be late after a laptop's sleep.
/** The player's own date. */
export const today = computed(() => {
  now();
  return localTime(new Date()).slice(0, 10);
});

/** The date of Boggly's daily board. */
export const todayInUtc = computed(() => {
  now();
  return dayOf(new Date().getTime());
});

/** Waits for a promise, but for no longer than `ms`. */
export const within = <T>(ms: number, promise: Promise<T>) => Promise.race([promise, sleep(ms)]);
