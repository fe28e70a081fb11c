/** Carrying a player to another device, by a link that holds their token. */

import { hasCode, insist } from "../api/http.js";
import { session } from "../api/session.js";
import { closeDialogs, confirmDialog, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notify } from "../ui/notices.js";
import { shareLink } from "../ui/share.js";
import { currentRoute, redraw } from "./router.js";

export function openCarryLink() {
  closeDialogs();
  const text =
    "Open this link on your other device. Keep it to yourself: whoever has it plays as you.";
  const link = shareLink(`/carry/${session.me.token}${currentRoute()}`);
  openDialog("Play on another device", h("p", {}, text), link);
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
    notify("This server does not know the player in that link.");
  }
  if (!signal.aborted) redraw();
}

/** @param {Player} newcomer */
function mayReplace({ id, name }) {
  const present = session.player;
  if (!present || present.id === id) return true;
  const text = `This browser will forget ${present.name}, and play as ${name} from now on.`;
  return confirmDialog("Switch player?", text, "Switch");
}
