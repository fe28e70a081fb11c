import type { LiveChannel } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { LONGEST_COUNTDOWN_MS } from "../ui/format.ts";
import type { Countdown } from "../ui/timer.tsx";

/** The time until play begins. Null once it has: during a round or its review. */
export function countdownToStart(channel: LiveChannel): Countdown | null {
  const { phase, rules, deadline, starts_at: startsAt } = channel;
  if (!["idle", "waiting", "finished"].includes(phase)) return null;
  const seconds = startsAt ? LONGEST_COUNTDOWN_MS / 1000 : rules.start_seconds;
  return { caption: t("channels.startsIn"), seconds, deadline, startsAt };
}
