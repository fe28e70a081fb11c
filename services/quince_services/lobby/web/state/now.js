/** The time, as state. */

import { observable } from "./observable.js";

const clock = observable({ ticks: 0 });
setInterval(() => clock.ticks++, 200);

/** `performance.now()`. A view that calls it is redrawn often enough for a countdown. */
export function now() {
  void clock.ticks;
  return performance.now();
}
