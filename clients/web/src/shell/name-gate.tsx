/** Asks a newcomer for a name and a language, on the way to a screen that needs a player. */
import { CARD_LENGTH, signInByCard } from "../account/card.tsx";
import { restored } from "../account/session.ts";
import { openSignIn } from "../account/sign-in.tsx";
import { readLanguages } from "../api/languages.ts";
import { makePlayer } from "../api/player.ts";
import { byInvitation } from "../api/site.ts";
import type { Language } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate, visit } from "../state/route.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { LanguageMenu, NameField } from "../ui/fields.tsx";
import { NoticeLink } from "../ui/links.tsx";
import { Pending } from "../ui/screen.tsx";
import { InvitationField } from "./invitations.tsx";
import { wishedLanguages } from "./language.tsx";
import { TitleScreen } from "./title-screen.tsx";

/** On an invited server it also asks for an `invitation`, unless the address has brought one. */
export function NameGate({ invitation = "" }) {
  const { error } = useQuery(async (signal) => {
    const asking = visit.value;
    const [languages] = await Promise.all([readLanguages(signal), restored()]);
    if (visit.value === asking)
      await openDialog(<NameDialog languages={languages} invitation={invitation} />);
    // There is a player, or the visitor has gone elsewhere.
    if (visit.value !== asking) return;
    navigate("/", { replace: true });
    // Otherwise the title would be in the history twice.
    if (asking.fromTitle) history.back();
  }, []);
  return error ? <Pending error={error} /> : <TitleScreen backdrop />;
}

function NameDialog({ languages, invitation }: { languages: Language[]; invitation: string }) {
  const likeliest = wishedLanguages().find((wish) => languages.some(({ id }) => id === wish));

  function arrive(value: FormValues) {
    const code = value("invitation") || invitation;
    // A pupil may take their card for an invitation.
    if (code.replace(/\W/g, "").length === CARD_LENGTH) return signInByCard(code);
    const [name, language] = [value("name"), value("language")];
    return makePlayer({ name, language, invitation: code || undefined });
  }

  return (
    <FormDialog title={t("shell.whoPlays")} action={t("shell.play")} onSubmit={arrive}>
      {byInvitation.value && !invitation && <InvitationField />}
      <NameField label={t("shell.yourName")} value="" />
      <LanguageMenu languages={languages} value={likeliest ?? ""} />
      <p class="hint">{t("account.notNeeded")}</p>
      <Button look="quiet link" onClick={openSignIn}>
        {t("account.haveOne")}
      </Button>
      <NoticeLink />
    </FormDialog>
  );
}
