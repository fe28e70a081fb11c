/**
 * How a page follows a channel. Over HTTP/1.1 a browser has six connections to a server for all of
 * its tabs, and words need some. So only the three pages in view that were used last hold a stream.
 * Web Locks would do this, but they are absent over plain HTTP.
 */
import { ChannelFeed } from "@quince/client";
import { api } from "../api/client.ts";
import { onReturn } from "../state/hooks.ts";

const MOST_STREAMS = 3;
/** How often a page with no stream asks for events. */
const POLL_MS = { inView: 1000, hidden: 3000 };
/** A page that nobody has looked at for this long falls silent, and so lets its seat lapse. */
const ABANDONED_MS = 300_000;

export function openFeed(id: string, signal: AbortSignal) {
  const feed = new ChannelFeed(api, id, signal);
  const pages = new BroadcastChannel("quince:streams");
  const page = Math.random();
  /** The pages in view that have been used since this one was. */
  const ahead = new Set<number>();
  let abandoned: ReturnType<typeof setTimeout> | undefined;

  function choosePace() {
    if (document.hidden) feed.pollEvery(POLL_MS.hidden);
    else feed.pollEvery(ahead.size < MOST_STREAMS ? null : POLL_MS.inView);
  }

  function used() {
    ahead.clear();
    pages.postMessage({ page, inView: !document.hidden });
    choosePace();
    clearTimeout(abandoned);
    if (document.hidden) abandoned = setTimeout(() => feed.suspend(), ABANDONED_MS);
  }

  pages.onmessage = ({ data }: MessageEvent<{ page: number; inView: boolean }>) => {
    if (data.inView) ahead.add(data.page);
    else ahead.delete(data.page);
    choosePace();
  };
  const reconnect = () => document.hidden || feed.reconnect();
  addEventListener("focus", used, { signal });
  document.addEventListener("visibilitychange", used, { signal });
  onReturn(reconnect, signal);
  addEventListener("online", reconnect, { signal });
  addEventListener("offline", reconnect, { signal });
  signal.addEventListener("abort", () => {
    pages.postMessage({ page, inView: false });
    pages.close();
  });
  used();
  return feed;
}
