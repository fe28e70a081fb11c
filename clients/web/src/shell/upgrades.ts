/** A page can stay open for weeks. It takes up a new version when that interrupts nothing. */
import { SITE } from "../api/client.ts";
import { onReturn } from "../state/hooks.ts";
import { currentRoute, isTitle } from "../state/route.ts";
import { isPlayerUnsaved } from "../state/session.ts";

export function followUpgrades() {
  addEventListener("hashchange", () => void check());
  onReturn(() => void check());
}

async function check() {
  if (isAtRest() && (await isOutdated()) && isAtRest()) location.reload();
}

/** Whether the server has another version. The browser revalidates its copy, so asking is cheap. */
export async function isOutdated() {
  const version = document.querySelector("meta[name=version]")?.getAttribute("content") ?? "";
  const page = await fetch(SITE)
    .then((reply) => (reply.ok ? reply.text() : ""))
    .catch(() => "");
  return page !== "" && !page.includes(version);
}

function isAtRest() {
  const busy = document.querySelector("dialog[open], input:focus");
  return isTitle(currentRoute()) && !document.hidden && !busy && !isPlayerUnsaved();
}
