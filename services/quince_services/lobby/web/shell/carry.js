/** Carrying a player to another device, by a link that holds their token. */

import { hasCode, insist } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { closeDialogs, confirmDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { shareLink } from "../ui/share.js";
import { currentRoute, redraw } from "./router.js";

export function openCarryLink() {
  closeDialogs();
  const text = t("shell.carryHint");
  const link = shareLink(`/carry/${session.me.token}${currentRoute()}`);
  openDialog(t("shell.carry"), h("p", {}, text), link);
}

/** The address holds the token, then the route to go on to. @type {import("./router.js").Screen} */
export async function carryScreen(_root, signal, address) {
  const [token, ...route] = address.split("/");
  // First of all, so that the token stays in neither the address bar nor the Back button.
  history.replaceState(null, "", `#/${route.join("/")}`);
  try {
    /** @type {Player} */
    const player = { ...(await insist("GET", "/v1/me", { token, signal })), token };
    if (await mayReplace(player)) session.become(player);
  } catch (error) {
    if (!hasCode(error, "unauthorized")) throw error;
    notify(t("errors.unknownLink"));
  }
  if (!signal.aborted) redraw();
}

/** @param {Player} newcomer */
function mayReplace({ id, name }) {
  const present = session.player;
  if (!present || present.id === id) return true;
  const text = t("shell.switchText", { present: present.name, name });
  return confirmDialog(t("shell.switchTitle"), text, t("shell.switch"));
}
