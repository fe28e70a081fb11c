/** Carrying a player to another device, by a link that holds a one-time code. */

import { endSession, redeem } from "../api/account.js";
import { hasCode, insist, request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { closeDialogs, confirmDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify, notifyOf } from "../ui/notices.js";
import { shareLink } from "../ui/share.js";
import { currentRoute, redraw } from "./router.js";

export function openCarryLink() {
  closeDialogs();
  request("POST", "/v1/me/device-codes").then(({ code }) => {
    const link = shareLink(`/device/${code}${currentRoute()}`);
    openDialog(t("shell.carry"), h("p", {}, t("account.carryHint")), link);
  }, notifyOf);
}

/** The address holds the code, then the route to go on to. @type {import("./router.js").Screen} */
export function deviceScreen(_root, signal, address) {
  return arrive(address, signal, (code) => redeem(code, signal), "refusals.wrong_device_code");
}

/**
 * A link of the first release holds a token. This device trades it for a session of its own, so
 * that signing out here leaves the other device signed in.
 * @type {import("./router.js").Screen}
 */
export function carryScreen(_root, signal, address) {
  const trade = async (/** @type {string} */ token) =>
    redeem((await insist("POST", "/v1/me/device-codes", { token, signal })).code, signal);
  return arrive(address, signal, trade, "errors.unknownLink");
}

/**
 * @param {string} address @param {AbortSignal} signal
 * @param {(secret: string) => Promise<Player>} signIn @param {MessageKey} refusal
 */
async function arrive(address, signal, signIn, refusal) {
  const [secret, ...route] = address.split("/");
  // First of all, so that the secret stays in neither the address bar nor the Back button.
  history.replaceState(null, "", `#/${route.join("/")}`);
  try {
    const player = await signIn(secret);
    if (await mayReplace(player)) session.become(player);
    else endSession(player.token);
  } catch (error) {
    if (!hasCode(error, "unauthorized", "invalid")) throw error;
    notify(t(refusal));
  }
  if (!signal.aborted) redraw();
}

/** @param {Player} newcomer */
function mayReplace({ id, name }) {
  const present = session.player;
  if (!present) return true;
  if (present.id === id) return false;
  const text = t("shell.switchText", { present: present.name, name });
  return confirmDialog(t("shell.switchTitle"), text, t("shell.switch"));
}
