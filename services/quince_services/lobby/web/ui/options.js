/** The player's options, remembered between visits. */

import { Emitter } from "../api/emitter.js";
import { recall, remember } from "../api/storage.js";

/** A timer of 0 seconds is off. */
export const options = {
  sound: true,
  seconds: 180,
  checking: "full",
  density: "normal",
  long_word: 0,
  ...recall("options", {}),
};

/** @type {Emitter<void>} */
export const optionsChanged = new Emitter();

/** @param {Partial<typeof options>} changes */
export function setOptions(changes) {
  remember("options", Object.assign(options, changes));
  optionsChanged.emit();
}
