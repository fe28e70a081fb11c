/** Signing in, with a password or with a recovery code. */
import { useRef } from "preact/hooks";
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { isGuest, player } from "../state/session.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { Field } from "../ui/fields.tsx";
import { showRecoveryCode, warnGuest } from "./forms.tsx";
import { NewPasswordField, PasswordField, UsernameField, VERBATIM } from "./fields.tsx";
import { Handover } from "./losses.tsx";
import { belongingsOf, switchTo } from "./session.ts";

export async function openSignIn() {
  if (await mayLeaveGuest()) await openDialog(<SignIn />);
}

async function mayLeaveGuest() {
  const guest = player.value;
  if (!guest || !isGuest(guest)) return true;
  const belongings = await belongingsOf(guest);
  if (!belongings.played && !belongings.hosted.length) return true;
  const warning = (
    <>
      <p>{t("account.leaveGuestText", { name: guest.name })}</p>
      <Handover {...belongings} />
    </>
  );
  return warnGuest(t("account.leaveGuestTitle"), warning, t("account.signInAnyway"));
}

// These two send no token: a 401 is about the password or the code, and must not end the session.
async function signIn(value: FormValues) {
  const body = { username: value("username").trim(), password: value("password") };
  await switchTo(await api.post("/v1/sessions", { body, token: null }));
}

async function recover(value: FormValues) {
  const username = value("username").trim();
  const body = { username, recovery_code: value("code").trim(), password: value("password") };
  const { recovery_code, ...account } = await api.post("/v1/recoveries", { body, token: null });
  try {
    await switchTo(account);
  } finally {
    showRecoveryCode(account.username ?? username, recovery_code);
  }
}

function SignIn() {
  const username = useRef("");
  const forgot = () =>
    openDialog(
      <FormDialog title={t("account.recover")} action={t("account.recoverNow")} onSubmit={recover}>
        <p>{t("account.recoverText")}</p>
        <UsernameField value={username.current} />
        <Field label={t("account.code")}>
          <input {...VERBATIM} name="code" autocomplete="off" />
        </Field>
        <NewPasswordField label={t("account.newPassword")} />
        <p class="aside">{t("account.endsOthers")}</p>
      </FormDialog>,
    );
  return (
    <FormDialog title={t("account.signIn")} action={t("account.signIn")} onSubmit={signIn}>
      <UsernameField onInput={(value) => (username.current = value)} />
      <PasswordField label={t("account.password")} name="password" />
      <Button look="quiet link" onClick={forgot}>
        {t("account.forgot")}
      </Button>
    </FormDialog>
  );
}
