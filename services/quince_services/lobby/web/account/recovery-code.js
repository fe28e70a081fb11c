/** The one showing of a recovery code. */

import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { field } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { copy } from "../ui/share.js";

/** Resolves once it is closed. @param {string} code */
export function showRecoveryCode(code) {
  const username = session.me.username ?? "";
  const box = h("input", {
    class: "recovery-code",
    readonly: true,
    value: code,
    autocomplete: "off",
    onfocus: () => box.select(),
    // The Enter that sent the form before must not put this away unread.
    onkeydown: (/** @type {KeyboardEvent} */ event) =>
      event.key === "Enter" && event.preventDefault(),
  });
  const outcome = h("p", { class: "hint", role: "status" });
  const copyIt = async () => {
    outcome.textContent = (await copy(box)) ? t("shell.copied") : t("account.copyYourself");
  };
  const text = t("account.codeFile", { server: location.origin, username, code });
  const save = () => download(`quince-recovery-${username}.txt`, text, "text/plain;charset=utf-8");
  return formDialog({
    title: t("account.codeTitle"),
    fields: [
      h("p", {}, t("account.codeText", { username })),
      field(t("account.code"), box, t("account.codeHint")),
      h("div", "pairs", button(t("shell.copy"), copyIt), button(t("account.download"), save)),
      outcome,
    ],
    action: t("account.codeSaved"),
  });
}
