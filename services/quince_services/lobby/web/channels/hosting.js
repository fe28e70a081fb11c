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
import { draw } from "../ui/view.js";
import { channelPath, mySeat } from "./channel-state.js";
import { ownWords, ruleFields } from "./rule-fields.js";
import { sitDown, standUp } from "./seat.js";
import { Setup } from "./setup.js";

/** A form of rules that a round's start closed, as it was filled in. @type {{before: Channel, setup: Setup, named: HTMLElement} | null} */
let draft = null;

/** @param {Channel} channel @param {string} method @param {string} path @param {object} [body] */
export function ask({ id }, method, path, body) {
  return request(method, channelPath(id) + path, { body });
}

/** @param {import("./channel-state.js").ChannelState} state */
export function openHosting(state) {
  const dialog = observable({ problem: "" });
  /** @param {Seat} seat @param {HTMLInputElement} menu */
  const move = (seat, menu) =>
    ask(state.channel, "PATCH", `/players/${seat.id}`, { team: menu.value }).catch((error) => {
      menu.value = seat.team ?? "";
      dialog.problem = messageOf(error);
    });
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
        "actions host-actions",
        channel.phase === "playing" && stopButton(channel),
        button(t("hosting.changeRules"), () => changeRules(state), { icon: "options" }),
        projectorLink(channel),
        reportLink(channel),
        h("a", { class: "button", key: "worksheet", href: "#/worksheet" }, t("worksheet.title")),
        button(t("hosting.reset"), () => resetTotals(channel), { icon: "replay" }),
        button(t("hosting.close"), () => closeChannel(channel), { icon: "bin" }),
      ),
      onChange(toggle(t("hosting.lock"), "locked", channel.locked), lock),
      h("p", { class: "problem", role: "alert" }, dialog.problem),
      h("h3", {}, t("channels.players")),
      h(
        "ul",
        "seats hosted",
        people.length ? people.map((seat) => seatRow(channel, seat, move)) : empty,
      ),
      !mySeat(channel) && button(t("hosting.sitDown"), () => sitDown(channel), { icon: "plus" }),
    ];
  });
}

/** It opens a tab of its own, to drag to the second screen. @param {Channel} channel */
export function projectorLink({ id }, look = "") {
  const link = {
    class: `button ${look}`,
    key: "projector",
    href: `#/project/${id}`,
    target: "_blank",
  };
  return h("a", link, t("hosting.projector"));
}

/** @param {Channel} channel */
export function reportLink({ id }, look = "") {
  const link = { class: `button ${look}`, key: "report", href: `#/report/${id}` };
  return h("a", link, t("report.title"));
}

/** @param {Channel} channel */
export function stopButton(channel, look = "") {
  const stop = () =>
    confirmDialog(t("projector.endTitle"), t("projector.endText"), t("projector.end"), async () => {
      await ask(channel, "POST", "/stop");
      closeDialogs();
    });
  return button(t("projector.end"), stop, { icon: "flag", look });
}

/** @param {Channel} channel @param {Seat} seat @param {(seat: Seat, menu: HTMLInputElement) => unknown} move */
function seatRow(channel, seat, move) {
  const teams = channel.teams.map((team) =>
    h("option", { value: team, selected: team === seat.team }, team),
  );
  const team = h("select", { "aria-label": t("hosting.teamOf", { name: seat.name }) }, teams);
  const look = { look: "small" };
  const buttons =
    seat.id === session.player?.id
      ? [button(t("hosting.standUp"), () => standUp(channel).catch(notifyOf), look)]
      : [
          button(t("hosting.rename"), () => rename(channel, seat), look),
          button(t("hosting.handOver"), () => handOver(channel, seat), look),
          button(t("hosting.remove"), () => remove(channel, seat), look),
        ];
  const group = { class: "actions", role: "group", "aria-label": seat.name };
  return h(
    "li",
    { key: seat.id },
    person(seat),
    h("div", group, teams.length > 0 && onChange(team, (menu) => move(seat, menu)), buttons),
  );
}

/** @param {Channel} channel @param {Seat} seat */
function rename(channel, { id }) {
  formDialog({
    title: t("hosting.renameTitle"),
    fields: [nameField(t("hosting.newName"), ""), h("p", "hint", t("hosting.renameHint"))],
    action: t("hosting.rename"),
    submit: ({ name }) => ask(channel, "PATCH", `/players/${id}`, { name }),
  });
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
  const { before, setup, named } =
    draft?.before.id === channel.id
      ? draft
      : {
          before: channel,
          setup: new Setup(channel, () => language),
          named: nameField(t("hosting.channelName"), channel.name),
        };
  draft = null;
  const open = new AbortController();
  const rules = draw(h("div", "form"), () => [ruleFields(setup), ownWords(setup)], open.signal);
  const saved = await formDialog({
    title: t("hosting.rulesTitle"),
    fields: [named, rules],
    action: t("shell.save"),
    submit(values) {
      const name = values.name === before.name ? undefined : values.name;
      return setup.submit((changes) => ask(before, "PATCH", "", { name, ...changes }));
    },
  });
  open.abort();
  if (saved) closeDialogs();
  else if (state.channel.round?.number !== channel.round?.number) draft = { before, setup, named };
}
