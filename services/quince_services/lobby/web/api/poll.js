/** Following what has no event stream. */

import { sleep } from "./http.js";

const EVERY_MS = 3000;

/**
 * Read again and again while the page is in view, and at once when it comes back.
 * @param {() => unknown} read If it fails, the screen stays as it was. @param {AbortSignal} signal
 */
export async function poll(read, signal) {
  const attempt = async () => {
    if (!document.hidden && !signal.aborted) await Promise.allSettled([read()]);
  };
  document.addEventListener("visibilitychange", attempt, { signal });
  while (!signal.aborted) {
    await sleep(EVERY_MS);
    await attempt();
  }
}
