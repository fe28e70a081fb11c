import type { ChannelEvent } from "./channel-events.ts";
import type { Client } from "./client.ts";
import { hasCode } from "./errors.ts";
import { sleep } from "./retry.ts";

/** Under the 30 seconds after which some proxies end a silent request. */
const LONG_POLL_SECONDS = 25;
/** Polls count toward a player's rate, which a busy channel's would otherwise use up. */
const POLL_GAP_MS = 100;

/**
 * A channel's events, each once and in order, through any outage, until it is closed. `after` is a
 * channel's `cursor` or an event's `id`. Without it, or if the server no longer has the events
 * since, the first is a `snapshot`. A later release may add types: skip those.
 */
export async function* events(
  client: Client,
  channel_id: string,
  { after, signal }: { after?: string; signal?: AbortSignal } = {},
): AsyncGenerator<ChannelEvent, void> {
  for (let existed = false; ; existed = true) {
    const gap = sleep(POLL_GAP_MS, signal);
    let batch;
    try {
      batch = await client.get("/v1/channels/{channel_id}/events", {
        path: { channel_id },
        query: { after, wait: LONG_POLL_SECONDS },
        retry: true,
        signal,
      });
    } catch (error) {
      if (existed && hasCode(error, "not_found")) return;
      throw error;
    }
    for (const event of batch.events as ChannelEvent[]) {
      yield event;
      if (event.type === "channel_closed") return;
    }
    after = batch.cursor;
    await gap;
  }
}
