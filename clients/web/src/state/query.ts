/** Loading data for a screen. */
import { batch, signal as makeSignal, untracked } from "@preact/signals";
import { sleep } from "@quince/client";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { onReturn, useAbortable, useOnChange } from "./hooks.ts";

const POLL_MS = 3000;
const SLOW_POLL_MS = 30_000;
/** A whole class may vote or arrive at once. A page then reads no more often than this. */
const RELOAD_GAP_MS = 400;

type Load<T> = (signal: AbortSignal) => Promise<T>;

/** Runs `load` now, and again on each `reload`, one at a time. The last data outlives a failure. */
export function query<T>(load: Load<T>, signal: AbortSignal) {
  const data = makeSignal<T | undefined>(undefined);
  const error = makeSignal<unknown>(undefined);
  let stale = false;
  let loading = false;

  async function run() {
    loading = true;
    while (stale && !signal.aborted) {
      stale = false;
      try {
        const loaded = await untracked(() => load(signal));
        batch(() => ([data.value, error.value] = [loaded, undefined]));
      } catch (failure) {
        if (!signal.aborted) error.value = failure;
      }
      await sleep(RELOAD_GAP_MS);
    }
    loading = false;
  }

  function reload() {
    stale = true;
    if (!loading) void run();
  }

  reload();
  return { data, error, reload };
}

/** Calls `read` every few seconds while the page is in view, and at once when it comes back. */
export function poll(read: () => void, signal: AbortSignal, ms = POLL_MS) {
  const timer = setInterval(() => document.hidden || read(), ms);
  signal.addEventListener("abort", () => clearInterval(timer));
  onReturn(read, signal);
}

/** Polls at a slower pace, for what has no events, such as contests. With null, only on a return. */
export function useReloading(reload: () => void, ms: number | null = SLOW_POLL_MS) {
  useAbortable(
    (signal) => (ms ? poll(reload, signal, ms) : onReturn(reload, signal)),
    [reload, ms],
  );
}

interface QueryOptions {
  /** Load again when the player returns to the tab, or also every few seconds. */
  refresh?: "onReturn" | "poll";
  /** Load again when this changes, showing the old data meanwhile. */
  revision?: unknown;
}

/**
 * What `load` resolves to, or undefined until then. A change in `deps` starts afresh. The signal
 * lasts as long as the data is in use, so `load` may start something that goes on, such as a feed.
 */
export function useQuery<T>(load: Load<T>, deps: unknown[], options: QueryOptions = {}) {
  const latest = useRef(load);
  latest.current = load;
  const { data, error, reload, controller } = useMemo(() => {
    const controller = new AbortController();
    const started = query((signal) => latest.current(signal), controller.signal);
    if (options.refresh === "poll") poll(started.reload, controller.signal);
    if (options.refresh === "onReturn") onReturn(started.reload, controller.signal);
    return { ...started, controller };
    // eslint-disable-next-line react-hooks/exhaustive-deps -- The caller names them.
  }, deps);
  useLayoutEffect(() => () => controller.abort(), [controller]);
  useOnChange(options.revision, (_, before) => {
    if (before !== undefined) reload();
  });
  return { data: data.value, error: error.value, reload };
}
