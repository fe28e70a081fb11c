/** The player's options, remembered between visits. */

import { onRemembered, recall, remember } from "../api/storage.js";
import { observable, watch } from "../state/observable.js";

/** A timer of 0 seconds is off. */
export const options = observable({
  sound: true,
  letters: "normal",
  seconds: 180,
  checking: "full",
  density: "normal",
  long_word: 0,
  ...recall("options", {}),
});

onRemembered("options", () => Object.assign(options, recall("options", {})));

watch(
  () => options.letters,
  (letters) => (document.documentElement.dataset.letters = letters),
);

/** @param {Partial<typeof options>} changes */
export function setOptions(changes) {
  remember("options", Object.assign(options, changes));
}
