/** Telling the player something, on screen or through a screen reader. */

import { t } from "../messages/text.js";
import { h, part } from "./dom.js";
import { messageOf } from "./format.js";
import { button } from "./icons.js";

const KEPT_ANNOUNCEMENTS = 8;
const MOST_NOTICES = 2;
const GLANCE_MS = 5000;
const MS_PER_CHARACTER = 60;
const JUST_NOW_MS = 250;

/** For screen readers alone. @param {string} text */
export function announce(text) {
  const log = part("announcer");
  log.append(h("p", {}, text));
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.firstElementChild?.remove();
}

/**
 * A notice, which goes once there has been time to read it. Saying it again only renews it.
 * @param {string} text
 */
export function notify(text) {
  const dismiss = button(t("shell.dismiss"), () => notice.remove(), {
    icon: "close",
    look: "quiet bare",
  });
  const notice =
    shown().find((each) => each.firstChild?.textContent === text) ??
    h("div", "notice", h("p", {}, text), dismiss);
  if (!notice.isConnected) part("notices").append(notice);
  for (const old of shown().slice(0, -MOST_NOTICES)) old.remove();
  const raised = `${performance.now()}`;
  notice.dataset.raised = raised;
  const expire = () => {
    if (notice.dataset.raised !== raised || !notice.isConnected) return;
    // Nobody reads a page in the background.
    if (document.hidden) document.addEventListener("visibilitychange", wait, { once: true });
    else if (notice.matches(":hover, :focus-within")) wait();
    else notice.remove();
  };
  const wait = () => setTimeout(expire, GLANCE_MS + text.length * MS_PER_CHARACTER);
  wait();
  return notice;
}

/** The screen is changing. A notice of a moment ago stays, since it says why. */
export function clearNotices() {
  for (const notice of shown()) {
    if (performance.now() - Number(notice.dataset.raised) > JUST_NOW_MS) notice.remove();
  }
}

/** They may hold the name or the words of a player who has gone. */
export function forgetNotices() {
  for (const id of ["notices", "announcer"]) part(id).replaceChildren();
}

function shown() {
  return [...part("notices").querySelectorAll("div")];
}

/** @param {unknown} error */
export function notifyOf(error) {
  // The player has left the screen that asked.
  if (error instanceof DOMException && error.name === "AbortError") return;
  notify(messageOf(error));
}
