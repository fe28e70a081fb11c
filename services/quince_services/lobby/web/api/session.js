/** Who is playing in this browser. */

import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { Emitter } from "./emitter.js";
import { recall, remember } from "./storage.js";

/** @type {{player: Player | null}} */
const state = observable({ player: recall("player", null) });

export const session = {
  /** The server refused the token. @type {Emitter<void>} */
  forgotten: new Emitter(),

  get player() {
    return state.player;
  },

  /** The player, on screens that the router opens only once there is one. */
  get me() {
    if (!state.player) throw new Error(t("errors.noPlayer"));
    return state.player;
  },

  /** The name and language to offer, which outlive a token. */
  get last() {
    return recall("last-player", { name: "", language: "" });
  },

  /** @param {Player | null} next */
  become(next) {
    state.player = next;
    remember("player", next);
    if (next) remember("last-player", { name: next.name, language: next.language });
  },

  /** @param {string} token */
  refuse(token) {
    if (token !== state.player?.token) return;
    this.become(null);
    this.forgotten.emit();
  },
};
