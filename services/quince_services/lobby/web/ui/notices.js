/** Telling the player something, on screen or through a screen reader. */

import { t } from "../messages/text.js";
import { h, part } from "./dom.js";
import { messageOf } from "./format.js";
import { button } from "./icons.js";

const KEPT_ANNOUNCEMENTS = 8;

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const log = part("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/** A notice that stays until it is dismissed. @param {string} text */
export function notify(text) {
  const dismiss = button(t("shell.dismiss"), () => notice.remove(), {
    icon: "close",
    look: "quiet bare",
  });
  const notice = h("div", "notice", h("p", {}, text), dismiss);
  part("notices").append(notice);
  return notice;
}

/** @param {unknown} error */
export function notifyOf(error) {
  notify(messageOf(error));
}
