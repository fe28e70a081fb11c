import { h } from "./dom.js";

/** The browser may not read the file until the player has chosen a folder. */
const KEPT_MS = 60_000;

/** Hand the player a file. @param {string} name @param {string} text @param {string} type */
export function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
