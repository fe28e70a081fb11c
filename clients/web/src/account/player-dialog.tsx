/** All that lies behind the player's name at the top. Signing out is here, so it opens offline. */
import { languageName, useLanguages } from "../api/languages.ts";
import { changePlayer, refreshPlayer } from "../api/player.ts";
import type { Player } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { navigate } from "../state/route.ts";
import { player } from "../state/session.ts";
import { within } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { closeDialogs, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { LanguageMenu, LettersToggle, NameField } from "../ui/fields.tsx";
import { AdminLink, LeaderboardLink, NoticeLink, ProfileLink } from "../ui/links.tsx";
import { openChangePassword, openCreateAccount } from "./forms.tsx";
import { openDeviceLink } from "./device-link.tsx";
import { DevicesDialog } from "./devices.tsx";
import { confirmDeletion, confirmSignOut, ExportButton } from "./leaving.tsx";
import { openSignIn } from "./sign-in.tsx";

/** On a slow network, what is remembered will do. */
const PATIENCE_MS = 1000;

export async function openPlayerDialog() {
  await within(PATIENCE_MS, refreshPlayer());
  if (player.value) await openDialog(<PlayerDialog before={player.value} />);
}

function PlayerDialog({ before }: { before: Player }) {
  const { name, language, username, managed } = before;
  const languages = useLanguages() ?? [{ id: language, name: languageName(language) }];

  // A field that was left alone must not undo a change made elsewhere meanwhile.
  const save = (value: FormValues) =>
    changePlayer({
      name: managed || value("name") === name ? undefined : value("name"),
      language: value("language") === language ? undefined : value("language"),
    });

  return (
    <FormDialog title={t("shell.yourPlayer")} action={t("shell.save")} onSubmit={save}>
      {!managed && <NameField label={t("shell.yourName")} value={name} />}
      <LanguageMenu languages={languages} value={language} />
      <div class="account">
        <LettersToggle />
        {/* A link to the screen that is already shown would leave the dialog open. */}
        <div class="pairs" onClick={() => closeDialogs()}>
          <ProfileLink />
          <LeaderboardLink />
          <AdminLink />
        </div>
        <h3>{t("account.account")}</h3>
        <p class="hint">
          {managed
            ? t("front.byCard", { name })
            : username
              ? t("account.signedInAs", { username })
              : t("account.guest")}
        </p>
        <div class="pairs">
          {username ? (
            <Button onClick={openChangePassword}>{t("account.changePassword")}</Button>
          ) : (
            !managed && (
              <>
                <Button onClick={openCreateAccount}>{t("account.create")}</Button>
                <Button onClick={openSignIn}>{t("account.signIn")}</Button>
              </>
            )
          )}
          <Button onClick={() => openDialog(<DevicesDialog />)}>{t("account.devices")}</Button>
          {!managed && <Button onClick={openDeviceLink}>{t("shell.carry")}</Button>}
          {!managed && <Button onClick={() => navigate("/tokens")}>{t("tokens.title")}</Button>}
          <ExportButton />
          <Button onClick={confirmSignOut}>{t("account.signOut")}</Button>
        </div>
        {!managed && (
          <Button icon="bin" look="quiet" onClick={confirmDeletion}>
            {t("shell.delete")}
          </Button>
        )}
        <NoticeLink />
      </div>
    </FormDialog>
  );
}
