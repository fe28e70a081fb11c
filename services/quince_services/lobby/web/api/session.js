/** Who is playing in this browser. */

import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { Emitter } from "./emitter.js";
import { forgetEverything, onRemembered, recall, remember } from "./storage.js";

/** @type {{player: Player | null}} */
const state = observable({ player: recall("player", null) });
/** Whether storage took the player. If so, their absence from it means that they have signed out. */
let stored = true;

export const session = {
  /** The server refused this player's token. @type {Emitter<Player>} */
  forgotten: new Emitter(),

  /** Another tab made, switched or deleted the player. @type {Emitter<void>} */
  switched: new Emitter(),

  /** The player has left this browser, so whatever the page holds of them must go. @type {Emitter<void>} */
  wiped: new Emitter(),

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
    stored = remember("player", next);
    if (next) remember("last-player", { name: next.name, language: next.language });
  },

  /** Leave nothing for the next person at this browser. */
  wipe() {
    state.player = null;
    this.wiped.emit();
    forgetEverything();
  },

  /** Follow the other tabs of this browser from now on. */
  followTabs() {
    onRemembered("player", () => adopt(recall("player", null)));
    // A page that Back restores has heard nothing.
    addEventListener("pageshow", () => this.catchUp());
  },

  /** The player, if another tab has made one that this tab has not heard of yet, or else its own. */
  catchUp() {
    adopt(recall("player", stored ? null : state.player));
    return state.player;
  },

  /** @param {string} token */
  refuse(token) {
    this.catchUp();
    const { player } = state;
    if (token !== player?.token) return;
    // An account's session was ended from elsewhere, perhaps because this computer is shared.
    if (player.username) this.wipe();
    else this.become(null);
    this.forgotten.emit(player);
  },
};

/** @param {Player | null} found */
function adopt(found) {
  if (JSON.stringify(found) === JSON.stringify(state.player)) return;
  const switched = found?.id !== state.player?.id;
  state.player = found;
  if (!found) session.wiped.emit();
  if (switched) session.switched.emit();
}
