/** What a projector shows beyond the channel itself: the short code and the standings. */

import { insist } from "../api/http.js";
import { channelPath, isMine } from "../channels/channel-state.js";
import { now } from "../state/now.js";
import { observable, watch } from "../state/observable.js";
import { Scope } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";

/**
 * A code lasts two hours, and asking again gives the same one two more. It is asked for this often
 * because the page's clock may stand still while a laptop sleeps.
 */
const RENEW_MS = 60_000;
/** No more could be read from the back of a room. */
export const PLACES = 10;

/** @typedef {import("../channels/channel-state.js").ChannelState} ChannelState */
/**
 * @typedef {object} ProjectorState
 * @property {string} code Empty for all but the host, and while the channel is locked.
 * @property {Schema<"StandingList"> | null} standings Of the match, or else the running totals.
 * @property {string} problem Why the last request was refused.
 */

/** @param {ChannelState} state @param {AbortSignal} signal */
export function followProjector(state, signal) {
  /** @type {ProjectorState} */
  const shown = observable({ code: "", standings: null, problem: "" });
  const path = channelPath(state.channel.id);

  /**
   * A newer request takes the place of one that is under way.
   * @template T
   * @param {() => T} read @param {(value: T, until: AbortSignal) => Promise<void>} load
   */
  function keep(read, load) {
    const scope = new Scope(signal);
    const react = (/** @type {T} */ value) => {
      const until = scope.renew();
      load(value, until).catch((error) => until.aborted || (shown.problem = messageOf(error)));
    };
    watch(read, react, signal);
  }

  keep(
    () => isMine(state.channel) && !state.channel.locked && Math.ceil(now() / RENEW_MS),
    async (wanted, signal) => {
      shown.code = wanted ? (await insist("POST", `${path}/code`, { signal })).code : "";
    },
  );
  keep(
    () => (state.channel.phase === "finished" ? state.channel : state.review?.state.results),
    async (source, signal) => {
      if (!source) return void (shown.standings = null);
      const match =
        "solution" in source
          ? source.match
          : (await insist("GET", `${path}/matches?limit=1`, { signal })).items[0];
      const query = match ? `?match=${match.number}&limit=500` : "?limit=500";
      shown.standings = await insist("GET", `${path}/standings${query}`, { signal });
    },
  );
  watch(
    () => state.channel.phase,
    () => (shown.problem = ""),
    signal,
  );
  return shown;
}
