/** What the server has at one address, for a page that need not follow it closely. */

import { observable, watch } from "../state/observable.js";
import { Scope } from "../ui/dom.js";
import { insist } from "./http.js";

/**
 * Read now, when the address changes, and when the player comes back to the tab.
 * @param {() => string | null} address Null while there is nothing to ask. @param {AbortSignal} signal
 * @returns {{value: any, error: unknown}} The last value stays until the next is in.
 */
export function reading(address, signal) {
  /** @type {{value: any, error: unknown}} */
  const state = observable({ value: null, error: null });
  const scope = new Scope(signal);

  /** @param {string | null} path */
  async function read(path) {
    const latest = scope.renew();
    try {
      const value = path && (await insist("GET", path, { signal: latest }));
      Object.assign(state, { value, error: null });
    } catch (error) {
      if (!latest.aborted) Object.assign(state, { value: null, error });
    }
  }

  watch(address, read, signal);
  document.addEventListener("visibilitychange", () => document.hidden || read(address()), {
    signal,
  });
  return state;
}
