/** The frame around a channel or a game: its title, timer and actions, over one scene at a time. */

import { Scope, fill, h, part, setText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";
import { play } from "../ui/sounds.js";
import { Timer } from "../ui/timer.js";

export class Room {
  #title = h("h1", { dir: "auto" });
  #status = h("p", "status");
  #scene = h("div", "scene");
  #sceneName = "";
  #scope;
  /** The round that the timer is running for. @type {import("./play-view.js").PlayView | null} */
  #round = null;
  actions = h("div", "actions");
  /** A place above the scene. */
  notice = h("div");

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#scope = new Scope(signal);
    this.timer = new Timer(signal);
    const heading = h("div", "heading", this.#title, this.#status);
    const bar = h("div", "room-bar", heading, this.timer.element, this.actions);
    this.element = h("div", "room", bar, this.notice, this.#scene);

    this.timer.second.on((second) => {
      if (!this.#round) return;
      if (second === 60 || second === 10) announce(`${second} seconds left.`);
      if (second === 0) this.endRound();
      else if (second <= 5) play("tick");
    });
  }

  /** @param {string} title @param {string} status */
  label(title, status) {
    setText(this.#title, title);
    setText(this.#status, status);
    document.title = `${title} · Quince`;
  }

  /**
   * Begin a scene, unless it is the one that shows.
   * @param {string} name @returns {AbortSignal | null} A signal that ends with the new scene.
   */
  begin(name) {
    if (name === this.#sceneName) return null;
    this.#sceneName = name;
    this.#round = null;
    return this.#scope.renew();
  }

  /** @param {HTMLElement} scene */
  show(scene) {
    fill(this.#scene, scene);
    scrollTo(0, 0);
    if (document.activeElement === document.body) part("screen").focus({ preventScroll: true });
  }

  /** @param {import("./play-view.js").PlayView} round */
  showRound(round) {
    this.show((this.#round = round).element);
    round.focus();
  }

  endRound() {
    this.#round?.close();
  }
}
