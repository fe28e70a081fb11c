/** Signing a pupil in by their card, on a device that others use too. */
import { api } from "../api/client.ts";
import type { Player } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate, rewriteRoute } from "../state/route.ts";
import { isGuest, player, setPlayer } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { messageOf } from "../ui/format.ts";
import { notify } from "../ui/notices.tsx";
import { Pending, Trouble } from "../ui/screen.tsx";
import { confirmSwitch, lossesOf } from "./losses.tsx";
import { belongingsOf, endSession, restored, signOut } from "./session.ts";

export const CARD_LENGTH = 10;

/** Whoever was here is signed out, and nothing of theirs passes to the pupil. */
export async function signInByCard(card: string) {
  // With no token: a 401 is about the card, and must not end the present session.
  const pupil = await api.post("/v1/sessions", { body: { card }, token: null });
  await restored();
  const present = player.value;
  if (present?.id === pupil.id) void endSession(present.token);
  else if (present) {
    const agreed = await mayReplace(present, pupil);
    // The server may have ended their session meanwhile, which closes the question too.
    if (player.value && !agreed) return void endSession(pupil.token);
    if (player.value) await signOut();
  }
  setPlayer(pupil);
  navigate("/", { replace: true });
  notify(t("front.hello", { name: pupil.name }));
}

/** Asks only if the present player would lose something. */
async function mayReplace(present: Player, pupil: Player) {
  if (present.managed && !lossesOf(present).length) return true;
  if (isGuest(present)) {
    const { played, hosted } = await belongingsOf(present);
    if (!played && !hosted.length) return true;
  }
  return confirmSwitch(present, pupil);
}

/** Where a card's QR code leads. The card is in the fragment, which no server or proxy sees. */
export function CardScreen({ card }: { card: string }) {
  const { error, reload } = useQuery(async (signal) => {
    // First of all, so that the card stays in neither the address bar nor the Back button.
    rewriteRoute("/");
    try {
      await signInByCard(card);
    } catch (error) {
      if (!signal.aborted) throw error;
      notify(messageOf(error));
    }
    if (!signal.aborted) navigate("/", { replace: true });
  }, []);
  if (!error) return <Pending />;
  return (
    <Trouble title={t("errors.title")} text={messageOf(error)}>
      <Button onClick={reload}>{t("front.tryAgain")}</Button>
      <Button look="primary" onClick={() => navigate("/", { replace: true })}>
        {t("shell.titleScreen")}
      </Button>
    </Trouble>
  );
}
