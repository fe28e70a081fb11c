/** What the whole page does when the screen, the player or the connection changes. */
import { keepGuestCookie } from "../account/session.ts";
import { api } from "../api/client.ts";
import { refreshPlayer } from "../api/player.ts";
import { noteLateWords, wordQueue } from "../api/words.ts";
import { t } from "../messages/text.ts";
import { onReturn } from "../state/hooks.ts";
import { keepingRoute, visit } from "../state/route.ts";
import { forgetPlayer, player, playerId, syncPlayer } from "../state/session.ts";
import { closeDialogs } from "../ui/dialog.tsx";
import { clearNotices, dismiss, forgetNotices, notify } from "../ui/notices.tsx";

export function followSession() {
  /** The last visit on which the server was asked about the player. */
  let checked = 0;

  visit.subscribe(({ count }) => {
    closeDialogs();
    clearNotices();
    void refreshPlayer().then(() => (checked = count));
  });
  addEventListener("focus", () => void refreshPlayer());
  onReturn(() => void refreshPlayer());

  playerId.subscribe(() => {
    closeDialogs({ evenLasting: true });
    forgetNotices();
    const present = player.value;
    if (present) void wordQueue.sendAll(present);
    else wordQueue.clear();
  });

  addEventListener("online", () => player.value && void wordQueue.sendAll(player.value));

  api.unauthorized.on((token) => {
    const refused = syncPlayer();
    if (token !== refused?.token) return;
    // A link that was opened just now, such as an invitation, is for whoever opened it.
    if (visit.value.isNew && checked !== visit.value.count) keepingRoute(forgetPlayer);
    else forgetPlayer();
    if (refused.managed) notify(t("front.cardEnded"));
    else notify(refused.username ? t("account.ended") : t("errors.forgotten"));
  });

  keepGuestCookie();

  api.reachability.on((reachable) => (reachable ? dismiss : notify)(t("errors.reconnecting")));

  wordQueue.undelivered.on(({ target, lost, kept }) => {
    noteLateWords(target, "lost", lost);
    noteLateWords(target, "kept", kept);
    if (lost.length) notify(t("errors.lostWords", { words: lost }));
    if (kept.length) notify(t("errors.keptWords", { words: kept }));
  });
}
