/** A page can stay open for weeks. It takes up a new version when that interrupts nothing. */

import { session } from "../api/session.js";
import { recall } from "../api/storage.js";
import { currentRoute } from "./router.js";

export function followUpgrades() {
  const version = document.querySelector("meta[name=version]")?.getAttribute("content");
  if (!version) return;
  const check = async () => {
    if (!isAtRest()) return;
    const page = await latestPage().catch(() => "");
    if (page && !page.includes(version) && isAtRest()) location.reload();
  };
  addEventListener("hashchange", check);
  document.addEventListener("visibilitychange", check);
}

/** The browser revalidates its copy, so this is a short reply unless there is news. */
async function latestPage() {
  const reply = await fetch("/");
  return reply.ok ? reply.text() : "";
}

function isAtRest() {
  const onTitle = ["", "/"].includes(currentRoute());
  const busy = document.querySelector("dialog[open], input:focus");
  // Where storage is blocked, the player lasts only as long as the page.
  const forgets = session.player && !recall("player", null);
  return onTitle && !document.hidden && !busy && !forgets;
}
