/** Who is playing in this browser. */

import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { Emitter } from "./emitter.js";
import { onRemembered, recall, remember } from "./storage.js";

/** @type {{player: Player | null}} */
const state = observable({ player: recall("player", null) });

export const session = {
  /** The server refused the token. @type {Emitter<void>} */
  forgotten: new Emitter(),

  /** Another tab made, switched or deleted the player. @type {Emitter<void>} */
  switched: new Emitter(),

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

  /** Follow the other tabs of this browser from now on. */
  followTabs() {
    onRemembered("player", () => adopt(recall("player", null)));
    // A page that Back restores has heard nothing.
    addEventListener("pageshow", () => this.catchUp());
  },

  /** The player, if another tab has made one that this tab has not heard of yet, or else its own. */
  catchUp() {
    adopt(recall("player", state.player));
    return state.player;
  },

  /** @param {string} token */
  refuse(token) {
    this.catchUp();
    if (token !== state.player?.token) return;
    this.become(null);
    this.forgotten.emit();
  },
};

/** @param {Player | null} stored */
function adopt(stored) {
  if (JSON.stringify(stored) === JSON.stringify(state.player)) return;
  const switched = stored?.id !== state.player?.id;
  state.player = stored;
  if (switched) session.switched.emit();
}
