/** Keys that work anywhere on a screen. */

/**
 * Hear keys, but none that belongs to a dialog, an input method or the browser.
 * @param {(event: KeyboardEvent) => void} listener @param {AbortSignal} [signal]
 */
export function onKey(listener, signal) {
  const filter = (/** @type {KeyboardEvent} */ event) => {
    // AltGr, which many layouts need for < and >, arrives as Ctrl with Alt.
    const command = event.metaKey || event.ctrlKey !== event.altKey;
    if (command || event.isComposing || event.defaultPrevented) return;
    if (!document.querySelector("dialog[open]")) listener(event);
  };
  document.addEventListener("keydown", filter, { signal });
}

/** @param {Record<string, () => unknown>} actions By key. @param {AbortSignal} [signal] */
export function shortcuts(actions, signal) {
  onKey((event) => {
    if (!Object.hasOwn(actions, event.key)) return;
    event.preventDefault();
    actions[event.key]();
  }, signal);
}

/** Whether the focus is on something that Enter or Space would work. @param {Event} event */
export function onControl({ target }) {
  return target instanceof Element && target.matches("a, button, input, select, summary");
}
