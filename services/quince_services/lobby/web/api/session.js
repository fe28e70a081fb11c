/** Who is playing in this browser. */

import { Emitter } from "./emitter.js";
import { recall, remember } from "./storage.js";

/** @type {Player | null} */
let player = recall("player", null);

export const session = {
  /** @type {Emitter<void>} */
  changed: new Emitter(),
  /** The server refused the token. @type {Emitter<void>} */
  forgotten: new Emitter(),

  get player() {
    return player;
  },

  /** The player, on screens that the router opens only once there is one. */
  get me() {
    if (!player) throw new Error("Choose a name first.");
    return player;
  },

  /** The name and language to offer, which outlive a token. */
  get last() {
    return recall("last-player", { name: "", language: "" });
  },

  /** @param {Player | null} next */
  become(next) {
    player = next;
    remember("player", next);
    if (next) remember("last-player", { name: next.name, language: next.language });
    this.changed.emit();
  },

  /** @param {string} token */
  refuse(token) {
    if (token !== player?.token) return;
    this.become(null);
    this.forgotten.emit();
  },
};
