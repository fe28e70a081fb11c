/** Choosing a name and a language, the first time and afterwards. */

import { openSignIn } from "../account/forms.js";
import { languageName, languages } from "../api/catalogue.js";
import { changePlayer, makePlayer, refreshPlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { languageMenu, nameField } from "../ui/fields.js";
import { button } from "../ui/icons.js";
import { notifyOf } from "../ui/notices.js";
import { wishedLanguages } from "./language.js";

/** Resolves to whether there is now a player. @param {AbortSignal} signal */
export async function askForName(signal) {
  const offered = await languages();
  signal.throwIfAborted();
  const { name, language } = session.last;
  const wishes = [language, ...wishedLanguages()];
  const likeliest = wishes.find((wish) => offered.some(({ id }) => id === wish)) ?? "";
  return formDialog({
    title: t("shell.whoPlays"),
    fields: [
      nameField(t("shell.yourName"), name),
      languageMenu(offered, likeliest),
      h("p", "hint", t("account.notNeeded")),
      button(t("account.haveOne"), openSignIn, { look: "quiet link" }),
    ],
    action: t("shell.play"),
    submit: makePlayer,
  });
}

/** Resolves to whether anything was saved. @param {HTMLElement} more A further control. */
export async function changeName(more) {
  // Signing out is in this dialog, so it must open with no network.
  const listed = languages();
  await refreshPlayer();
  if (!session.player) return false;
  const { name, language } = session.player;
  const choice = languageMenu([{ id: language, name: languageName(language) }], language);
  listed.then((offered) => choice.replaceWith(languageMenu(offered, language)), notifyOf);
  return formDialog({
    title: t("shell.yourPlayer"),
    fields: [nameField(t("shell.yourName"), name), choice, more],
    action: t("shell.save"),
    // A field that was left alone must not undo a change made elsewhere meanwhile.
    submit: (values) =>
      changePlayer({
        name: values.name === name ? undefined : values.name,
        language: values.language === language ? undefined : values.language,
      }),
  });
}
