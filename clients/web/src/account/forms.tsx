/** Making an account, changing its password, and the recovery code that both end with. */
import type { ComponentChildren } from "preact";
import { api, PUBLIC_SITE } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { me, setPlayer, syncPlayer } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { closeDialogs, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Field } from "../ui/fields.tsx";
import { NoticeLink } from "../ui/links.tsx";
import { useCopy } from "../ui/share.tsx";
import { NewPasswordField, PasswordField, UsernameField } from "./fields.tsx";

async function saveAccount(value: FormValues) {
  const before = me();
  const password = value("password");
  // A guest needs no current password, unless the reply to their first try was lost.
  const body = {
    username: value("username"),
    password,
    current_password: value("current_password") || password,
  };
  const { username, recovery_code } = await api.put("/v1/me/account", { body });
  if (syncPlayer()?.token !== before.token) return;
  setPlayer({ ...me(), username });
  // Even if the form was closed while it waited.
  showRecoveryCode(username, recovery_code);
}

/** Resolves to whether it was made. */
export function openCreateAccount() {
  closeDialogs();
  return openDialog(
    <FormDialog title={t("account.create")} action={t("account.createNow")} onSubmit={saveAccount}>
      <p>{t("account.createText", { name: me().name })}</p>
      <UsernameField hint={t("account.usernameHint")} />
      <NewPasswordField label={t("account.password")} />
      <NoticeLink />
    </FormDialog>,
  );
}

export function openChangePassword() {
  closeDialogs();
  void openDialog(
    <FormDialog title={t("account.changePassword")} action={t("shell.save")} onSubmit={saveAccount}>
      <UsernameField value={me().username ?? ""} />
      <PasswordField label={t("account.currentPassword")} name="current_password" />
      <NewPasswordField label={t("account.newPassword")} />
      <p class="aside">{t("account.endsOthers")}</p>
    </FormDialog>,
  );
}

/** Tells a guest what they are about to lose. Resolves to whether they go ahead. */
export function warnGuest(title: string, warning: ComponentChildren, action: string) {
  return openDialog(
    <FormDialog title={title} action={action} dangerous>
      {warning}
      <Button icon="player" autofocus onClick={openCreateAccount}>
        {t("account.createFirst")}
      </Button>
    </FormDialog>,
  );
}

/** This is its one showing, so neither a round's start nor a change of screen closes it. */
export function showRecoveryCode(username: string, code: string) {
  void openDialog(<RecoveryCode username={username} code={code} />, { lasting: true });
}

function RecoveryCode({ username, code }: { username: string; code: string }) {
  const { box, copied, copy } = useCopy<HTMLInputElement>();
  const file = t("account.codeFile", { server: PUBLIC_SITE, username, code });
  return (
    <FormDialog title={t("account.codeTitle")} action={t("account.codeSaved")}>
      <p>{t("account.codeText", { username })}</p>
      <Field label={t("account.code")} hint={t("account.codeHint")}>
        <input
          ref={box}
          class="recovery-code"
          readonly
          value={code}
          autocomplete="off"
          onFocus={() => box.current?.select()}
          // The Enter that sent the form before must not put this away unread.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      </Field>
      <div class="pairs">
        <Button onClick={copy}>{t("shell.copy")}</Button>
        <Button
          onClick={() =>
            download(`quince-recovery-${username}.txt`, file, "text/plain;charset=utf-8")
          }
        >
          {t("account.download")}
        </Button>
      </div>
      <p class="hint" role="status">
        {copied !== undefined && (copied ? t("shell.copied") : t("shell.copyYourself"))}
      </p>
    </FormDialog>
  );
}
