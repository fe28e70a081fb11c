/** Shows the screen that the address names. Addresses are fragments, so the server has one page. */

import { hasCode } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { watch } from "../state/observable.js";
import { closeDialogs } from "../ui/dialog.js";
import { fill, h, part } from "../ui/dom.js";
import { messageOf } from "../ui/format.js";
import { setGameInHand } from "./help.js";
import { askForName } from "./name-dialog.js";
import { titleScreen } from "./title-screen.js";

/**
 * Draws into `root`, and stops all that it started once `signal` aborts.
 * @typedef {(root: HTMLElement, signal: AbortSignal, id: string) => void | Promise<void>} Screen
 */
/** @typedef {{pattern: RegExp, screen: Screen, needsPlayer?: boolean}} Route */

/** @type {Route[]} */
let routes = [];
let visit = new AbortController();

/** @param {Route[]} all The first that matches is shown. */
export function startRouter(all) {
  routes = all;
  addEventListener("hashchange", redraw);
  redraw();
}

/** @param {string} route */
export function go(route) {
  if (route !== currentRoute()) history.pushState(null, "", `#${route}`);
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
  const route = routes.find(({ pattern }) => pattern.test(address));
  if (!route) return;
  try {
    if (route.needsPlayer && !session.player) {
      titleScreen(root, signal, "");
      const named = await askForName();
      if (!signal.aborted) go(named ? address : "/");
      return;
    }
    await route.screen(root, signal, route.pattern.exec(address)?.[1] ?? "");
  } catch (error) {
    if (!signal.aborted) showTrouble(error);
  }
}

/** End the screen with an explanation. @param {unknown} error */
export function showTrouble(error) {
  const gone = t("errors.gone");
  const text = h("p", { role: "alert" }, hasCode(error, "not_found") ? gone : messageOf(error));
  const back = h("a", { class: "button primary", href: "#/" }, t("shell.titleScreen"));
  fill(clear().root, h("section", "panel trouble", h("h1", {}, t("errors.title")), text, back));
}

function clear() {
  visit.abort();
  visit = new AbortController();
  closeDialogs();
  setGameInHand(null);
  document.title = t("shell.quince");
  const root = part("screen");
  fill(root, h("p", "loading", t("shell.loading")));
  root.focus({ preventScroll: true });
  scrollTo(0, 0);
  return { root, signal: visit.signal };
}
