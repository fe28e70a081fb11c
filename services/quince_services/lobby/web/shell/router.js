/** Shows the screen that the address names. Addresses are fragments, so the server has one page. */

import { hasCode } from "../api/http.js";
import { refreshPlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { watch } from "../state/observable.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h, part } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { clearNotices } from "../ui/notices.js";
import { setGameInHand } from "./help.js";
import { askForName } from "./name-dialog.js";
import { titleBackdrop } from "./title-screen.js";

/**
 * Draws into `root`, and stops all that it started once `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, id: string) => void | Promise<void>} Screen
 */
/** @typedef {{pattern: RegExp, screen: Screen, needsPlayer?: boolean}} Route */

/** @type {Route[]} */
let routes = [];
/** @type {string | undefined} */
let shownAddress;
let visit = new AbortController();

/** @param {Route[]} all The first that matches is shown. */
export function startRouter(all) {
  routes = all;
  addEventListener("hashchange", redraw);
  session.followTabs();
  session.switched.on(redraw);
  addEventListener("focus", refreshPlayer);
  document.addEventListener("visibilitychange", () => document.hidden || refreshPlayer());
  redraw();
}

/** @param {string} route @param {{replace?: boolean}} [how] With `replace`, Back skips the screen that is left. */
export function go(route, { replace = false } = {}) {
  if (replace) history.replaceState(null, "", `#${route}`);
  else if (route !== currentRoute()) history.pushState(null, "", `#${route}`);
  redraw();
}

/** Name the screen in the browser's tab. @param {() => string} name @param {AbortSignal} signal */
export function namePage(name, signal) {
  watch(
    () => t("shell.pageTitle", { page: name() }),
    (title) => (document.title = title),
    signal,
  );
}

export function currentRoute() {
  return location.hash.slice(1);
}

export async function redraw() {
  const { root, signal } = clear();
  const address = currentRoute();
  const fromTitle = shownAddress === "" || shownAddress === "/";
  shownAddress = address;
  const route = routes.find(({ pattern }) => pattern.test(address));
  if (!route) return;
  refreshPlayer();
  try {
    if (route.needsPlayer && !session.player) {
      titleBackdrop(root, signal);
      const named = await askForName(signal);
      if (signal.aborted) return;
      go(named ? address : "/", { replace: true });
      // Otherwise the title would be in the history twice.
      if (!named && fromTitle) history.back();
      return;
    }
    await route.screen(root, signal, route.pattern.exec(address)?.[1] ?? "");
  } catch (error) {
    if (!signal.aborted) showTrouble(error);
  }
}

/** End the screen with an explanation. @param {unknown} error @param {string} [title] */
export function showTrouble(error, title) {
  title ??= hasCode(error, "not_found") ? t("errors.nothingHere") : t("errors.title");
  const text = h("p", { role: "alert" }, messageOf(error));
  const back = h("a", { class: "button primary", href: "#/" }, t("shell.titleScreen"));
  fill(clear().root, h("section", "panel trouble", h("h1", {}, title), text, back));
}

function clear() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  clearNotices();
  setGameInHand(null);
  document.title = t("shell.quince");
  const root = part("screen");
  fill(root, h("p", "loading", t("shell.loading")));
  root.focus({ preventScroll: true });
  scrollTo(0, 0);
  return { root, signal: visit.signal };
}
