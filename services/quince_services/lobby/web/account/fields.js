/** The fields of the account forms, marked as password managers expect. */

import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { field, onChange, toggle } from "../ui/fields.js";

const LEAST_PASSWORD = 8;
const VERBATIM = { required: true, autocapitalize: "none", spellcheck: "false" };

/** @param {string} value @param {string} [hint] */
export function usernameField(value, hint) {
  const attributes = { name: "username", autocomplete: "username", value, dir: "auto" };
  return field(t("account.username"), h("input", { ...VERBATIM, ...attributes }), hint);
}

/** @param {string} label @param {string} name */
export function passwordField(label, name) {
  const attributes = { type: "password", name, autocomplete: "current-password" };
  return field(label, h("input", { ...VERBATIM, ...attributes }));
}

/** It is typed once, so it can be shown. @param {string} label */
export function newPasswordField(label) {
  const attributes = { type: "password", name: "password", autocomplete: "new-password" };
  const box = h("input", { ...VERBATIM, ...attributes, minlength: LEAST_PASSWORD });
  return h(
    "div",
    "new-password",
    field(label, box, t("account.passwordHint", { least: LEAST_PASSWORD })),
    onChange(toggle(t("account.show"), "show", false), ({ checked }) => {
      box.type = checked ? "text" : "password";
    }),
  );
}

export function recoveryCodeField() {
  return field(t("account.code"), h("input", { ...VERBATIM, name: "code", autocomplete: "off" }));
}
