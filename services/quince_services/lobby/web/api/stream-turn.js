/**
 * Whether this page may hold an event stream. Over HTTP/1.1 a browser has six connections to a
 * server for all of its tabs, and words need some. So only the three pages in view that were used
 * last hold one. Web Locks would do this, but they are absent over plain HTTP.
 */

import { observable } from "../state/observable.js";

const MOST_STREAMS = 3;

/** @param {AbortSignal} signal @returns {{mine: boolean}} */
export function streamTurn(signal) {
  const turn = observable({ mine: false });
  const pages = new BroadcastChannel("quince:streams");
  const me = Math.random();
  /** The pages in view that have been used since this one was. @type {Set<number>} */
  const ahead = new Set();

  const decide = () => (turn.mine = !document.hidden && ahead.size < MOST_STREAMS);
  function announce() {
    ahead.clear();
    pages.postMessage({ page: me, inView: !document.hidden });
    decide();
  }
  pages.onmessage = ({ data: { page, inView } }) => {
    if (inView) ahead.add(page);
    else ahead.delete(page);
    decide();
  };
  addEventListener("focus", announce, { signal });
  document.addEventListener("visibilitychange", announce, { signal });
  signal.addEventListener("abort", () => {
    pages.postMessage({ page: me, inView: false });
    pages.close();
  });
  announce();
  return turn;
}
