/** What a channel's host can do. */

import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { go } from "../shell/router.js";
import { closeDialogs, confirmDialog, formDialog, openDialog } from "../ui/dialog.js";
import { Scope, fill, h, setText } from "../ui/dom.js";
import { nameField, toggle } from "../ui/fields.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { person } from "../ui/person.js";
import { ruleFields, setupOf } from "./rule-fields.js";

export class Hosting {
  /** For the room's bar. */
  button = button("Host", () => this.#open(), { icon: "options", look: "shrinks" });
  #text = h("p");
  #start = button("Start now", () => request("POST", `${this.#path}/start`).catch(notifyOf), {
    icon: "play",
    look: "primary small",
  });
  /** Between rounds: the host's way to start the next, and why the others are waiting. */
  banner = h("div", { class: "banner", hidden: true }, this.#text, this.#start);

  #path;
  #feed;
  #channel;
  #dialogScope;

  /**
   * @param {import("../api/channel-feed.js").ChannelFeed} feed
   * @param {Channel} channel @param {AbortSignal} signal
   */
  constructor(feed, channel, signal) {
    this.#path = `/v1/channels/${channel.id}`;
    this.#feed = feed;
    this.#channel = channel;
    this.#dialogScope = new Scope(signal);
    feed.changed.on(({ channel }) => {
      this.#channel = channel;
      const isHost = channel.host === session.me.id;
      const between = ["waiting", "review"].includes(channel.phase);
      const held = channel.deadline === null;
      this.button.hidden = this.#start.hidden = !isHost;
      this.banner.hidden = !between || !(isHost || held);
      const waitsFor = isHost ? "when you say" : "when the host says";
      setText(this.#text, held ? `The next round starts ${waitsFor}.` : "No need to wait.");
    }, signal);
  }

  #open() {
    const problem = h("p", { class: "problem", role: "alert" });
    const lock = toggle("Lock against newcomers", "locked", this.#channel.locked);
    lock.addEventListener("change", ({ target }) => {
      const box = /** @type {HTMLInputElement} */ (target);
      request("PATCH", this.#path, { body: { locked: box.checked } }).catch((error) => {
        box.checked = !box.checked;
        setText(problem, messageOf(error));
      });
    });
    const seats = h("ul", "seats");
    let listed = "";
    const drawSeats = () => {
      // House players come and go with the rules.
      const people = this.#channel.players.filter(({ id }) => !id.startsWith("house-"));
      const now = JSON.stringify(people.map(({ id, name }) => [id, name]));
      if (listed === now) return;
      listed = now;
      const empty = h("li", "hint", "Nobody is seated yet.");
      fill(seats, people.length ? people.map((seat) => this.#seat(seat)) : empty);
    };
    this.#feed.changed.on(drawSeats, this.#dialogScope.renew());
    drawSeats();

    const reset = () =>
      this.#confirm("Reset totals", "Everyone goes back to zero.", "DELETE", "/totals");
    const close = () =>
      this.#confirm("Close channel", "It goes for good, with its rounds and totals.", "DELETE", "");
    const actions = h(
      "div",
      "actions",
      button("Change rules", () => this.#changeRules(), { icon: "options" }),
      button("Reset totals", reset, { icon: "replay" }),
      button("Close channel", close, { icon: "bin" }),
    );
    openDialog("Host", actions, lock, problem, h("h3", {}, "Players"), seats);
  }

  /** @param {Seat} seat */
  #seat(seat) {
    const { id, name } = seat;
    const handOver = async () => {
      const text = `${name} runs this channel from now on, and you do not.`;
      if (await this.#confirm("Make host", text, "PATCH", "", { host: id })) closeDialogs();
    };
    const remove = () =>
      this.#confirm(
        "Remove",
        `${name} will not be able to join again.`,
        "DELETE",
        `/players/${id}`,
      );
    const standUp = () =>
      request("DELETE", `${this.#path}/players/me`).then(
        () => go(`/watch/${this.#channel.id}`),
        notifyOf,
      );
    const buttons =
      id === session.me.id
        ? [button("Give up my seat", standUp, { look: "small" })]
        : [
            button("Make host", handOver, { look: "small" }),
            button("Remove", remove, { look: "small" }),
          ];
    const group = { class: "actions", role: "group", "aria-label": name };
    return h("li", {}, person(seat), h("div", group, buttons));
  }

  async #changeRules() {
    const before = this.#channel;
    const saved = await formDialog({
      title: "Rules for the next round",
      fields: [nameField("Channel name", before.name), ...ruleFields(before)],
      action: "Save",
      submit: (values) =>
        request("PATCH", this.#path, { body: { name: values.name, ...setupOf(values, before) } }),
    });
    if (saved) closeDialogs();
  }

  /** @param {string} action @param {string} text @param {string} method @param {string} path @param {object} [body] */
  #confirm(action, text, method, path, body) {
    const submit = () => request(method, this.#path + path, { body });
    return confirmDialog(`${action}?`, text, action, submit);
  }
}
