/** Carrying a player to another device, by a link that holds a one-time code. */
import { hasCode } from "@quince/client";
import { api } from "../api/client.ts";
import type { Player } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { currentRoute, keepingRoute, reopen, rewriteRoute } from "../state/route.ts";
import { isGuest, player, setPlayer } from "../state/session.ts";
import { closeDialogs, Dialog, openDialog } from "../ui/dialog.tsx";
import { notify, notifyOf } from "../ui/notices.tsx";
import { Pending } from "../ui/screen.tsx";
import { ShareLink } from "../ui/share.tsx";
import { confirmSwitch, Handover } from "./losses.tsx";
import { belongingsOf, endSession, restored, switchTo } from "./session.ts";

export function openDeviceLink() {
  closeDialogs();
  const show = ({ code }: { code: string }) =>
    openDialog(
      <Dialog title={t("shell.carry")}>
        <p>{t("account.carryHint")}</p>
        <ShareLink route={`/device/${code}${currentRoute()}`} />
      </Dialog>,
    );
  api.post("/v1/me/device-codes").then(show, notifyOf);
}

/** Where the link leads. It signs in, and goes on to the route `next`. */
export function DeviceScreen({ code, next }: { code: string; next: string }) {
  const { error } = useQuery(async (signal) => {
    // First of all, so that the code stays in neither the address bar nor the Back button.
    rewriteRoute(next);
    try {
      const newcomer = await api.post("/v1/sessions", { body: { code }, token: null, retry: true });
      await restored();
      if (await mayReplace(newcomer)) {
        return await switchTo(newcomer, () => keepingRoute(() => setPlayer(newcomer)));
      }
      void endSession(newcomer.token);
    } catch (error) {
      if (!hasCode(error, "unauthorized", "invalid")) throw error;
      notify(t("refusals.wrong_device_code"));
    }
    if (!signal.aborted) reopen();
  }, []);
  return <Pending error={error} />;
}

async function mayReplace(newcomer: Player) {
  const present = player.value;
  if (!present || present.id === newcomer.id) return !present;
  const handover = isGuest(present) && <Handover {...await belongingsOf(present)} />;
  return confirmSwitch(present, newcomer, handover);
}
