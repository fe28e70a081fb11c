import { ApiError } from "./errors.ts";

const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 2000;

/** Resolves after that long, or as soon as the signal aborts. */
export function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : ms);
    signal?.addEventListener("abort", wake);
  });
}

/** Repeat until the server gives an answer that will not change, never sooner than it asks. */
export async function retry<T>(attempt: () => Promise<T>, signal?: AbortSignal): Promise<T> {
  for (let failures = 0; ; failures++) {
    signal?.throwIfAborted();
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && (error.transient || isBeingScored(error)))) throw error;
      const backoff = Math.min(FIRST_WAIT_MS * 2 ** failures, LONGEST_WAIT_MS);
      await sleep(Math.max(error.retryAfterMs, backoff * (0.5 + Math.random() / 2)), signal);
    }
  }
}

/** A contest may keep its results back for days. */
function isBeingScored({ code, reason }: ApiError): boolean {
  return code === "results_pending" && reason !== "contest_not_closed";
}
