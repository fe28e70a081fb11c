/** Keys that work anywhere on a screen. */
import { useListener } from "../state/hooks.ts";
import { isDialogOpen } from "./dialog.tsx";

/** Hears keys, but none that belongs to a dialog, an input method or the browser. */
export function useKeys(listener: (event: KeyboardEvent) => void) {
  useListener("keydown", (event) => {
    // AltGr, which many layouts need for < and >, arrives as Ctrl with Alt.
    const command = event.metaKey || event.ctrlKey !== event.altKey;
    if (command || event.isComposing || event.defaultPrevented || isDialogOpen.value) return;
    listener(event);
  });
}

/** Runs the action that `actionOf` gives for a key, in place of whatever the key would do. */
export function useShortcuts(actionOf: (key: string) => (() => unknown) | false) {
  useKeys((event) => {
    const action = actionOf(event.key);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

/** Whether the focus is on something that Enter or Space would work. */
export function isOnControl({ target }: Event) {
  return target instanceof Element && target.matches("a, button, input, select, summary");
}
