/** What the browser remembers. Where storage is blocked or full, the game goes on without it. */

const PREFIX = "quince:";

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Says whether it was kept. @param {string} name @param {unknown} value Null forgets. */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    return true;
  } catch {
    // It lasts as long as the page, then.
    return false;
  }
}

export function forgetEverything() {
  try {
    localStorage.clear();
    sessionStorage.clear();
  } catch {
    // Nothing was kept.
  }
}

/** Hear when another tab changes or forgets something. @param {string} name @param {() => void} listener */
export function onRemembered(name, listener) {
  addEventListener("storage", ({ key }) => (key === null || key === PREFIX + name) && listener());
}

/** The rest of each remembered name that begins with `start`. @param {string} start */
export function namesUnder(start) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice((PREFIX + start).length));
  } catch {
    return [];
  }
}
