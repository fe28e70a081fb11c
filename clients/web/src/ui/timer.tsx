/** The time left, as a ring that empties and as a number. */
import { now } from "../state/time.ts";
import { clock, dateAndTime, DAY, LONGEST_COUNTDOWN_MS, TIME_OF_DAY } from "./format.ts";

const URGENT_MS = 10_000;

/** With neither a deadline nor a time held, there is no timer. */
export interface Countdown {
  caption: string;
  /** The whole time. */
  seconds: number | null;
  /** Of a clock that runs, by `performance.now()`. */
  deadline?: number | null;
  /** What is left on a clock that is stopped. */
  heldMs?: number | null;
  /** A planned start. Its date shows until a countdown to it is near its end. */
  startsAt?: string | null;
}

export function Timer({ caption, seconds, deadline = null, heldMs = null, startsAt }: Countdown) {
  const left = deadline === null ? heldMs : deadline - now();
  if (startsAt && (left === null || left > LONGEST_COUNTDOWN_MS)) {
    return (
      <time class="timer" dateTime={startsAt}>
        <span class="reading">
          <span class="caption">{dateAndTime(startsAt, DAY)}</span>{" "}
          <span class="digits">{dateAndTime(startsAt, TIME_OF_DAY)}</span>
        </span>
      </time>
    );
  }
  if (left === null) return null;
  // Finer steps would not show, and each costs a phone a frame.
  const share = (Math.max(left, 0) / 1000 / (seconds || 1)).toFixed(2);
  return (
    <div class={deadline !== null && left <= URGENT_MS ? "timer urgent" : "timer"} role="timer">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <circle class="rim" cx={12} cy={12} r={11} />
        <circle class="arc" cx={12} cy={12} r={5} pathLength={1} stroke-dasharray={`${share} 1`} />
      </svg>
      <span class="reading">
        <span class="caption">{caption}</span>
        <span class="digits">{clock(left)}</span>
      </span>
    </div>
  );
}
