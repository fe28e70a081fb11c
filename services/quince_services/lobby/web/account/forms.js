/** Making an account, signing in, recovering, and changing the password. */

import { hasPlayed, recover, saveAccount, signIn } from "../api/account.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { go, redraw } from "../shell/router.js";
import { closeDialogs, formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { newPasswordField, passwordField, recoveryCodeField, usernameField } from "./fields.js";
import { showRecoveryCode } from "./recovery-code.js";

export function openCreateAccount() {
  return accountForm(t("account.create"), t("account.createNow"), [
    h("p", {}, t("account.createText", { name: session.me.name })),
    usernameField("", t("account.usernameHint")),
    newPasswordField(t("account.password")),
  ]);
}

export function openChangePassword() {
  return accountForm(t("account.changePassword"), t("shell.save"), [
    usernameField(session.me.username ?? ""),
    passwordField(t("account.currentPassword"), "current_password"),
    newPasswordField(t("account.newPassword")),
    h("p", "aside", t("account.endsOthers")),
  ]);
}

/** @param {string} title @param {string} action @param {HTMLElement[]} fields */
async function accountForm(title, action, fields) {
  closeDialogs();
  await formDialog({
    title,
    fields,
    action,
    // Even if the form was closed while it waited, the code must be seen.
    submit: async (values) => void showRecoveryCode(await saveAccount(values)),
  });
}

/** Resolves to whether the guest goes ahead. @param {string} title @param {string} text @param {string} action */
export function warnGuest(title, text, action) {
  const keep = button(t("account.createFirst"), openCreateAccount, { icon: "player" });
  const answer = formDialog({ title, fields: [h("p", {}, text), keep], action });
  // An Enter that is pressed twice must not be enough.
  keep.focus();
  return answer;
}

export async function openSignIn() {
  const present = session.player;
  if (present && !present.username && (await hasPlayed())) {
    const text = t("account.leaveGuestText", { name: present.name });
    if (!(await warnGuest(t("account.leaveGuestTitle"), text, t("account.signInAnyway")))) return;
  }
  // What the last player had on screen may be closed to the next.
  const arrive = () => (present ? go("/", { replace: true }) : redraw());
  const username = usernameField("");
  const forgot = () => openRecovery(username.querySelector("input")?.value ?? "", arrive);
  await formDialog({
    title: t("account.signIn"),
    fields: [
      username,
      passwordField(t("account.password"), "password"),
      button(t("account.forgot"), forgot, { look: "quiet link" }),
    ],
    action: t("account.signIn"),
    submit: (values) => signIn(values).then(arrive),
  });
}

/** @param {string} username @param {() => unknown} arrive */
function openRecovery(username, arrive) {
  return formDialog({
    title: t("account.recover"),
    fields: [
      h("p", {}, t("account.recoverText")),
      usernameField(username),
      recoveryCodeField(),
      newPasswordField(t("account.newPassword")),
      h("p", "aside", t("account.endsOthers")),
    ],
    action: t("account.recoverNow"),
    submit: async (values) => void showRecoveryCode(await recover(values)).then(arrive),
  });
}
