/** The time left, as a ring that empties and as a number. */

import { Emitter } from "../api/emitter.js";
import { h, setText, svg } from "./dom.js";
import { clock } from "./format.js";

const URGENT_MS = 10_000;

/** Call now, and then often enough for a clock. @param {() => void} draw @param {AbortSignal} signal */
export function keepDrawing(draw, signal) {
  const interval = setInterval(draw, 200);
  signal.addEventListener("abort", () => clearInterval(interval));
  draw();
}

export class Timer {
  /** Each whole second that a running clock reaches, down to 0. @type {Emitter<number>} */
  second = new Emitter();

  #arc = svg("circle", { class: "arc", cx: 12, cy: 12, r: 5, pathLength: 1 });
  #digits = h("span", "digits");
  #caption = h("span", "caption");
  /** @type {() => number | null} */
  #left = () => null;
  #running = false;
  #totalMs = 1;
  #lastSecond = -1;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const rim = svg("circle", { class: "rim", cx: 12, cy: 12, r: 11 });
    const dial = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, rim, this.#arc);
    const reading = h("span", "reading", this.#caption, this.#digits);
    this.element = h("div", { class: "timer", role: "timer" }, dial, reading);
    keepDrawing(() => this.#draw(), signal);
  }

  /** @param {string} caption @param {number | null} deadline @param {number | null} seconds In all. */
  run(caption, deadline, seconds) {
    this.#set(caption, seconds, true, () =>
      deadline === null ? null : deadline - performance.now(),
    );
  }

  /** @param {string} caption @param {number | null} ms @param {number | null} seconds In all. */
  hold(caption, ms, seconds) {
    this.#set(caption, seconds, false, () => ms);
  }

  /** @param {string} caption @param {number | null} seconds @param {boolean} running @param {() => number | null} left */
  #set(caption, seconds, running, left) {
    setText(this.#caption, caption);
    this.#totalMs = (seconds || 1) * 1000;
    this.#running = running;
    this.#left = left;
    this.#draw();
  }

  #draw() {
    const left = this.#left();
    this.element.hidden = left === null;
    if (left === null) return;
    setText(this.#digits, clock(left));
    this.#arc.setAttribute("stroke-dasharray", `${Math.max(left, 0) / this.#totalMs} 1`);
    this.element.classList.toggle("urgent", this.#running && left <= URGENT_MS);
    const second = Math.max(Math.ceil(left / 1000), 0);
    if (this.#running && second !== this.#lastSecond) this.second.emit((this.#lastSecond = second));
  }
}
