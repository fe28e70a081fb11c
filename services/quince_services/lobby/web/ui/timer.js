/** The time left, as a ring that empties and as a number. */

import { Emitter } from "../api/emitter.js";
import { now } from "../state/now.js";
import { watch } from "../state/observable.js";
import { h, setText, svg } from "./dom.js";
import { clock } from "./format.js";

const URGENT_MS = 10_000;

/**
 * @typedef {object} Countdown With neither a deadline nor a time held, the timer is hidden.
 * @property {string} caption
 * @property {number | null} seconds In all.
 * @property {number | null} [deadline] Of a clock that runs.
 * @property {number | null} [heldMs] What is left on one that does not.
 */

export class Timer {
  /** Each whole second that a running clock reaches, down to 0. @type {Emitter<number>} */
  second = new Emitter();

  #arc = svg("circle", { class: "arc", cx: 12, cy: 12, r: 5, pathLength: 1 });
  #digits = h("span", "digits");
  #caption = h("span", "caption");
  #lastSecond = -1;

  constructor() {
    const rim = svg("circle", { class: "rim", cx: 12, cy: 12, r: 11 });
    const dial = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, rim, this.#arc);
    const reading = h("span", "reading", this.#caption, this.#digits);
    this.element = h("div", { class: "timer", role: "timer" }, dial, reading);
  }

  /** @param {() => Countdown} countdown @param {AbortSignal} signal */
  follow(countdown, signal) {
    watch(
      () => ({ ...countdown(), time: now() }),
      (state) => this.#draw(state),
      signal,
    );
  }

  /** @param {Countdown & {time: number}} countdown */
  #draw({ caption, seconds, deadline = null, heldMs = null, time }) {
    const running = deadline !== null;
    const left = running ? deadline - time : heldMs;
    this.element.hidden = left === null;
    if (left === null) return;
    setText(this.#caption, caption);
    setText(this.#digits, clock(left));
    // Finer steps would not show, and each costs a phone a frame.
    const share = (Math.max(left, 0) / 1000 / (seconds || 1)).toFixed(2);
    this.#arc.setAttribute("stroke-dasharray", `${share} 1`);
    this.element.classList.toggle("urgent", running && left <= URGENT_MS);
    const second = Math.max(Math.ceil(left / 1000), 0);
    if (running && second !== this.#lastSecond) this.second.emit((this.#lastSecond = second));
  }
}
