/** Safari empties a site's storage after a week without a visit, unless it is on the Home Screen. */

import { session } from "../api/session.js";
import { recall, remember } from "../api/storage.js";
import { t } from "../messages/text.js";
import { notify } from "../ui/notices.js";
import { currentRoute } from "./router.js";

/** A guest has no other way back to their games. Every browser on an iPhone is Safari in this. */
export function mayBeForgotten() {
  const isGuest = Boolean(session.player) && !session.me.username;
  return isGuest && /^Apple/.test(navigator.vendor) && !Reflect.get(navigator, "standalone");
}

/** Once, when they come back to the title screen on a later visit and so have something to lose. */
export function warnReturningGuest() {
  if (!mayBeForgotten() || !["", "/"].includes(currentRoute()) || recall("warned", false)) return;
  remember("warned", true);
  notify(t("account.safariForgets"));
}
