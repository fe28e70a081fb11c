/** The devices that are signed in as this player. */

import { hasCode, request } from "../api/http.js";
import { facts, t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { dateAndTime, messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";

/** @typedef {Schema<"Session">} Device */

export function openDevices() {
  /** @type {{devices: Device[], problem: string}} */
  const state = observable({ devices: [], problem: "" });

  /** @param {Device} [ending] */
  async function update(ending) {
    state.problem = "";
    try {
      if (ending) await end(ending);
      state.devices = (await request("GET", "/v1/me/sessions")).items;
    } catch (error) {
      state.problem = messageOf(error);
    }
  }

  liveDialog(t("account.devices"), () => [
    h("p", {}, t("account.devicesText")),
    h(
      "ul",
      "devices",
      state.devices.map((device) => deviceRow(device, () => update(device))),
    ),
    h("p", { class: "problem", role: "alert" }, state.problem),
  ]);
  update();
}

/** @param {Device} device */
function end({ id }) {
  return request("DELETE", `/v1/me/sessions/${id}`).catch((error) => {
    if (!hasCode(error, "not_found")) throw error;
  });
}

/** @param {Device} device @param {() => void} onEnd */
function deviceRow({ id, current, created_at, used_at }, onEnd) {
  const when = facts(
    t("account.since", { time: dateAndTime(created_at) }),
    !current && t("account.lastUsed", { time: dateAndTime(used_at) }),
  );
  const name = current ? t("account.thisDevice") : t("account.otherDevice");
  return h(
    "li",
    { key: id },
    h("div", {}, h("strong", {}, name), h("p", "hint", when)),
    !current && button(t("account.endDevice"), onEnd, { look: "small" }),
  );
}
