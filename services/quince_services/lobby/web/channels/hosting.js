/** What a channel's host can do. */

import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { closeDialogs, confirmDialog, formDialog, liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { nameField, onChange, toggle } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { channelPath, mySeat } from "./channel-state.js";
import { changesOf, ruleFields } from "./rule-fields.js";
import { sitDown, standUp } from "./seat.js";

/** A form of rules that a round's start closed, as it was filled in. @type {{before: Channel, fields: HTMLElement[]} | null} */
let draft = null;

/** @param {Channel} channel @param {string} method @param {string} path @param {object} [body] */
export function ask({ id }, method, path, body) {
  return request(method, channelPath(id) + path, { body });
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
        button(t("hosting.changeRules"), () => changeRules(state), { icon: "options" }),
        button(t("hosting.reset"), () => resetTotals(channel), { icon: "replay" }),
        button(t("hosting.close"), () => closeChannel(channel), { icon: "bin" }),
      ),
      onChange(toggle(t("hosting.lock"), "locked", channel.locked), lock),
      h("p", { class: "problem", role: "alert" }, dialog.problem),
      h("h3", {}, t("channels.players")),
      h("ul", "seats", people.length ? people.map((seat) => seatRow(channel, seat)) : empty),
      !mySeat(channel) && button(t("hosting.sitDown"), () => sitDown(channel), { icon: "plus" }),
    ];
  });
}

/** @param {Channel} channel @param {Seat} seat */
function seatRow(channel, seat) {
  const look = { look: "small" };
  const buttons =
    seat.id === session.player?.id
      ? [button(t("hosting.standUp"), () => standUp(channel).catch(notifyOf), look)]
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

/** @param {import("./channel-state.js").ChannelState} state */
async function changeRules(state) {
  const { channel, language } = state;
  const { before, fields } =
    draft?.before.id === channel.id
      ? draft
      : {
          before: channel,
          fields: [
            nameField(t("hosting.channelName"), channel.name),
            ...ruleFields(channel, () => language),
          ],
        };
  draft = null;
  const saved = await formDialog({
    title: t("hosting.rulesTitle"),
    fields,
    action: t("shell.save"),
    submit(values) {
      const name = values.name === before.name ? undefined : values.name;
      return ask(before, "PATCH", "", { name, ...changesOf(values, before) });
    },
  });
  if (saved) closeDialogs();
  else if (state.channel.round?.number !== channel.round?.number) draft = { before, fields };
}
