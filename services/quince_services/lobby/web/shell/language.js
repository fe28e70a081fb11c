/** Which language the interface speaks. That of the words belongs to the player, not the browser. */

import { interfaceLanguages } from "../api/messages.js";
import { onRemembered, recall, remember } from "../api/storage.js";
import { nameOfLanguage } from "../messages/names.js";
import { interfaceLanguage, loadMessages, t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { redraw } from "./router.js";

const MEMORY = "interface-language";

/** The languages that this visitor reads, best first. */
export function wishedLanguages() {
  const tags = [recall(MEMORY, ""), ...navigator.languages];
  return [...tags.flatMap((tag) => [tag, String(tag).split("-")[0]]), "en"];
}

function wanted() {
  return wishedLanguages().find((wish) => interfaceLanguages().includes(wish)) ?? "en";
}

/** Before anything is drawn. */
export async function startInLanguage() {
  // The page carries English, so that cannot fail.
  await loadMessages(wanted()).catch(() => loadMessages("en"));
  onRemembered(MEMORY, follow);
  addEventListener("languagechange", follow);
}

/** A change made elsewhere waits for an open dialog, which may hold a form or a recovery code. */
function follow() {
  const open = document.querySelector("dialog[open]");
  if (open) open.addEventListener("close", () => setTimeout(follow), { once: true });
  else if (wanted() !== interfaceLanguage()) loadMessages(wanted()).then(redraw, () => {});
}

export function openLanguages() {
  const state = observable({ failed: false });
  /** @param {string} language */
  async function choose(language) {
    try {
      await loadMessages(language);
    } catch {
      state.failed = true;
      return;
    }
    remember(MEMORY, language);
    // Not all that a screen shows is in a view, and the names in its state are translated too.
    redraw();
  }
  /** Each in its own words, for a visitor who cannot read the rest. @param {string} language */
  const choice = (language) =>
    h(
      "button",
      {
        type: "button",
        class: "button",
        lang: language,
        "aria-pressed": `${language === interfaceLanguage()}`,
        onclick: () => choose(language),
      },
      nameOfLanguage(language, language),
    );
  liveDialog(t("shell.interfaceLanguage"), () => [
    h("div", "actions languages", interfaceLanguages().map(choice)),
    h("p", { class: "problem", role: "alert" }, state.failed && t("errors.offline")),
    h("p", "hint", t("shell.wordsApart"), " ", t("shell.modelWritten")),
  ]);
}
