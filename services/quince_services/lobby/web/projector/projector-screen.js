/** A channel as a whole room sees it. It takes no seat. */

import { network } from "../api/http.js";
import { followChannel } from "../channels/channel-state.js";
import { t } from "../messages/text.js";
import { namePage, showTrouble } from "../shell/router.js";
import { observable, watch } from "../state/observable.js";
import { closeDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { draw } from "../ui/view.js";
import { controls } from "./controls.js";
import { followProjector } from "./projector-state.js";
import { clockOf, sceneOf } from "./scenes.js";

/** @type {import("../shell/router.js").Screen} */
export async function projectorScreen(root, signal, id) {
  const { state, feed } = await followChannel(id, signal);
  feed.failed.on((error) => showTrouble(error), signal);
  feed.changed.on(({ data }) => data?.reason === "removed" && state.review?.refresh(), signal);
  const shown = followProjector(state, signal);
  const display = holdDisplay(signal);
  namePage(() => state.channel.name, signal);
  // A question about one round must not be answered in the next.
  watch(() => state.channel.phase, closeDialogs, signal);

  const render = () => {
    const { channel } = state;
    const gathering = ["idle", "waiting"].includes(channel.phase);
    const problem = network.reachable ? shown.problem : t("errors.reconnecting");
    const joining =
      !gathering && shown.code && t("projector.join", { address: location.host, code: shown.code });
    return h(
      "div",
      "projector",
      h(
        "header",
        {},
        h("h1", { dir: "auto" }, channel.name),
        h("p", "projector-status", statusOf(channel)),
        channel.phase !== "playing" && clockOf(state),
      ),
      h("div", "projector-scene", sceneOf(state, shown)),
      h(
        "footer",
        {},
        h("p", { role: "status" }, problem || (channel.locked ? t("channels.locked") : joining)),
        controls(channel, shown, display.full),
      ),
    );
  };
  draw(root, render, signal);
}

/** @param {Channel} channel */
function statusOf({ phase, round, match }) {
  if (phase === "finished") return t("projector.final");
  if (!round || ["idle", "waiting"].includes(phase))
    return match && t("projector.rounds", { count: match.of });
  return round.match
    ? t("projector.roundOf", { number: round.match.round, of: round.match.of })
    : t("channels.round", { number: round.number });
}

/** Keeps the display awake, and follows whether the page fills it. @param {AbortSignal} signal */
function holdDisplay(signal) {
  const display = observable({ full: Boolean(document.fullscreenElement) });
  const resized = () => (display.full = Boolean(document.fullscreenElement));
  document.addEventListener("fullscreenchange", resized, { signal });
  /** @type {WakeLockSentinel | undefined} */
  let lock;
  // Plain HTTP has no wake lock, and a hidden page is refused one.
  const stayAwake = async () => (lock = await navigator.wakeLock?.request().catch(() => undefined));
  document.addEventListener("visibilitychange", stayAwake, { signal });
  stayAwake();
  signal.addEventListener("abort", () => {
    lock?.release();
    if (document.fullscreenElement) document.exitFullscreen();
  });
  return display;
}
