/** Choosing a name and a language, the first time and afterwards. */

import { languages } from "../api/catalogue.js";
import { request } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { languageMenu, nameField } from "../ui/fields.js";

/** Resolves to whether there is now a player. @param {AbortSignal} signal */
export async function askForName(signal) {
  const offered = await languages();
  signal.throwIfAborted();
  const { name, language } = session.last;
  const wishes = [language, ...navigator.languages.map((tag) => tag.split("-")[0]), "en"];
  const likeliest = wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? "";
  return formDialog({
    title: t("shell.whoPlays"),
    fields: [
      nameField(t("shell.yourName"), name),
      languageMenu(offered, likeliest),
      h("p", "hint", t("shell.noAccount")),
    ],
    action: t("shell.play"),
    submit: async (body) => session.become(await request("POST", "/v1/players", { body })),
  });
}

/** Resolves to whether anything was saved. @param {HTMLElement} more A further control. */
export async function changeName(more) {
  const { name, language } = session.me;
  return formDialog({
    title: t("shell.yourPlayer"),
    fields: [nameField(t("shell.yourName"), name), languageMenu(await languages(), language), more],
    action: t("shell.save"),
    submit: changePlayer,
  });
}

/** @param {{name?: string, language?: string}} body */
export async function changePlayer(body) {
  const { token } = session.me;
  session.become({ ...(await request("PATCH", "/v1/me", { body })), token });
}
