/** What goes when this browser forgets its player, whether they sign out or make way for another. */
import type { ComponentChildren } from "preact";
import type { Player } from "../api/types.ts";
import { wordQueue } from "../api/words.ts";
import { hasUnprintedCards } from "../groups/unprinted.ts";
import { t } from "../messages/text.ts";
import { isGuest } from "../state/session.ts";
import { FormDialog, openDialog } from "../ui/dialog.tsx";
import type { belongingsOf } from "./session.ts";

/** A sentence for each loss. */
export function lossesOf(player: Player) {
  return [
    isGuest(player) && t("account.signOutGuest", { name: player.name }),
    wordQueue.anyUnsent(player) && t("account.signOutUnsent"),
    hasUnprintedCards(player) && t("account.signOutCards"),
  ].filter((loss) => loss !== false);
}

export function Losses({ of }: { of: Player }) {
  return lossesOf(of).map((loss) => (
    <p key={loss} class="aside">
      {loss}
    </p>
  ));
}

/** What becomes of a guest's channels and groups when `switchTo` replaces them. */
export function Handover({ hosted, groups }: Awaited<ReturnType<typeof belongingsOf>>) {
  const channels = hosted.map(({ name }) => name);
  const owned = groups.filter(({ role }) => role === "owner").map(({ name }) => name);
  const joined = groups.filter(({ role }) => role !== "owner").map(({ name }) => name);
  return (
    <>
      {channels.length > 0 && <p>{t("account.leaveGuestChannels", { channels })}</p>}
      {owned.length > 0 && <p>{t("account.leaveGuestOwned", { groups: owned })}</p>}
      {joined.length > 0 && <p>{t("account.leaveGuestJoined", { groups: joined })}</p>}
    </>
  );
}

/** Resolves to whether `present` makes way for `next`. */
export function confirmSwitch(present: Player, next: Player, more?: ComponentChildren) {
  return openDialog(
    <FormDialog title={t("shell.switchTitle")} action={t("shell.switch")} dangerous>
      <p>{t("shell.switchText", { present: present.name, name: next.name })}</p>
      <Losses of={present} />
      {more}
    </FormDialog>,
  );
}
