/** What a channel's host can do. */

import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { closeDialogs, confirmDialog, formDialog, liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameField, onChange, toggle } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { isMine } from "./channel-state.js";
import { ruleFields, setupOf } from "./rule-fields.js";

/** @param {Channel} channel @param {string} method @param {string} path @param {object} [body] */
function ask({ id }, method, path, body) {
  return request(method, `/v1/channels/${id}${path}`, { body });
}

/**
 * Between rounds: the host's way to start the next, and why the others are waiting.
 * @param {import("../api/channel-feed.js").LiveChannel} channel
 */
export function hostBanner(channel) {
  const [hosting, held] = [isMine(channel), channel.deadline === null];
  if (!["waiting", "review"].includes(channel.phase) || !(hosting || held)) return null;
  const waits = hosting ? t("hosting.waitsForYou") : t("hosting.waitsForHost");
  const start = () => ask(channel, "POST", "/start").catch(notifyOf);
  return h(
    "div",
    "banner",
    h("p", {}, held ? waits : t("hosting.mayStart")),
    hosting && button(t("hosting.start"), start, { icon: "play", look: "primary small" }),
  );
}

/** @param {import("./channel-state.js").ChannelState} state */
export function openHosting(state) {
  const dialog = observable({ problem: "" });
  /** @param {HTMLInputElement} box */
  const lock = (box) =>
    ask(state.channel, "PATCH", "", { locked: box.checked }).catch((error) => {
      box.checked = state.channel.locked;
      dialog.problem = messageOf(error);
    });

  liveDialog(t("hosting.title"), () => {
    const { channel } = state;
    // House players come and go with the rules.
    const people = channel.players.filter(({ id }) => !id.startsWith("house-"));
    const empty = h("li", "hint", t("hosting.nobody"));
    return [
      h(
        "div",
        "actions",
        button(t("hosting.changeRules"), () => changeRules(channel), { icon: "options" }),
        button(t("hosting.reset"), () => resetTotals(channel), { icon: "replay" }),
        button(t("hosting.close"), () => closeChannel(channel), { icon: "bin" }),
      ),
      onChange(toggle(t("hosting.lock"), "locked", channel.locked), lock),
      h("p", { class: "problem", role: "alert" }, dialog.problem),
      h("h3", {}, t("channels.players")),
      h("ul", "seats", people.length ? people.map((seat) => seatRow(channel, seat)) : empty),
    ];
  });
}

/** @param {Channel} channel @param {Seat} seat */
function seatRow(channel, seat) {
  const look = { look: "small" };
  const buttons =
    seat.id === session.player?.id
      ? [button(t("hosting.standUp"), () => standUp(channel), look)]
      : [
          button(t("hosting.handOver"), () => handOver(channel, seat), look),
          button(t("hosting.remove"), () => remove(channel, seat), look),
        ];
  const group = { class: "actions", role: "group", "aria-label": seat.name };
  return h("li", { key: seat.id }, person(seat), h("div", group, buttons));
}

/** @param {Channel} channel */
function resetTotals(channel) {
  confirmDialog(t("hosting.resetTitle"), t("hosting.resetText"), t("hosting.reset"), () =>
    ask(channel, "DELETE", "/totals"),
  );
}

/** @param {Channel} channel */
function closeChannel(channel) {
  confirmDialog(t("hosting.closeTitle"), t("hosting.closeText"), t("hosting.close"), () =>
    ask(channel, "DELETE", ""),
  );
}

/** @param {Channel} channel @param {Seat} seat */
async function handOver(channel, { id, name }) {
  const text = t("hosting.handOverText", { name });
  const submit = () => ask(channel, "PATCH", "", { host: id });
  if (await confirmDialog(t("hosting.handOverTitle"), text, t("hosting.handOver"), submit))
    closeDialogs();
}

/** @param {Channel} channel @param {Seat} seat */
function remove(channel, { id, name }) {
  const text = t("hosting.removeText", { name });
  confirmDialog(t("hosting.removeTitle"), text, t("hosting.remove"), () =>
    ask(channel, "DELETE", `/players/${id}`),
  );
}

/** @param {Channel} channel */
function standUp(channel) {
  ask(channel, "DELETE", "/players/me").then(() => go(`/watch/${channel.id}`), notifyOf);
}

/** @param {Channel} before */
async function changeRules(before) {
  const saved = await formDialog({
    title: t("hosting.rulesTitle"),
    fields: [nameField(t("hosting.channelName"), before.name), ...ruleFields(before)],
    action: t("shell.save"),
    submit: (values) => ask(before, "PATCH", "", { name: values.name, ...setupOf(values, before) }),
  });
  if (saved) closeDialogs();
}
