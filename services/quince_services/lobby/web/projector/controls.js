/** The few buttons with which one laptop runs a lesson. */

import { request } from "../api/http.js";
import { channelPath, isMine } from "../channels/channel-state.js";
import { t } from "../messages/text.js";
import { confirmDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";

/** @typedef {import("./projector-state.js").ProjectorState} ProjectorState */

/** @param {Channel} channel @param {ProjectorState} shown @param {boolean} full Whether it fills the screen. */
export function controls(channel, shown, full) {
  const { id, phase } = channel;
  /** @param {string} label @param {string} href */
  const link = (label, href) => h("a", { class: "button quiet small", href, key: href }, label);
  const resize = () =>
    full ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  return h(
    "div",
    "actions",
    isMine(channel) && nextStep(channel, shown),
    isMine(channel) && phase === "finished" && link(t("report.title"), `#/report/${id}`),
    document.fullscreenEnabled &&
      button(t("projector.fullScreen"), resize, { look: full ? "small" : "quiet small" }),
    link(t("projector.back"), `#/watch/${id}`),
  );
}

/** @param {Channel} channel @param {ProjectorState} shown */
function nextStep({ id, phase, round }, shown) {
  const look = { look: "small" };
  const post = (/** @type {string} */ action) => request("POST", channelPath(id) + action);
  const start = () => {
    shown.problem = "";
    post("/start").catch((error) => (shown.problem = messageOf(error)));
  };
  const stop = () =>
    confirmDialog(t("projector.endTitle"), t("projector.endText"), t("projector.end"), () =>
      post("/stop"),
    );
  if (phase === "waiting") return button(t("projector.start"), start, look);
  if (phase === "playing") return button(t("projector.end"), stop, look);
  if (phase === "finished") return button(t("projector.nextMatch"), start, look);
  if (phase !== "review") return null;
  const last = round?.match && round.match.round >= round.match.of;
  return button(last ? t("projector.toPodium") : t("projector.nextRound"), start, look);
}
