/** Effects that end with an AbortSignal, which requests and listeners both accept. */
import { effect, untracked } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * An effect whose signal aborts when `deps` change or the component goes. It is a layout effect,
 * so no key is missed before the first paint, and a hidden tab runs it too.
 */
export function useAbortable(run: (signal: AbortSignal) => void, deps: unknown[]) {
  useLayoutEffect(() => {
    const controller = new AbortController();
    untracked(() => run(controller.signal));
    return () => controller.abort();
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The caller names them.
  }, deps);
}

/** Runs `react` after the first render, and after each one in which `value` has changed. */
export function useOnChange<T>(value: T, react: (value: T, before: T | undefined) => void) {
  const before = useRef<T | undefined>(undefined);
  useAbortable(() => {
    react(value, before.current);
    before.current = value;
  }, [value]);
}

/** Listens on the window while the component is there, with the listener of its last render. */
export function useListener<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
) {
  const latest = useRef(listener);
  latest.current = listener;
  useAbortable(
    (signal) => addEventListener(type, (event) => latest.current(event), { signal }),
    [type],
  );
}

/** A signals effect outside any component, which ends when `signal` aborts. */
export function effectUntil(signal: AbortSignal, run: () => void | (() => void)) {
  if (!signal.aborted) signal.addEventListener("abort", effect(run));
}

/** Calls `listener` whenever the player comes back to this tab. */
export function onReturn(listener: () => void, signal?: AbortSignal) {
  document.addEventListener("visibilitychange", () => document.hidden || listener(), { signal });
}
