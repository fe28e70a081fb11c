/** Which language the interface speaks. That of the words belongs to the player, not the browser. */
import { effect, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { nameOfLanguage } from "../messages/names.ts";
import { interfaceLanguage, interfaceLanguages, loadMessages, t } from "../messages/text.ts";
import { reopen } from "../state/route.ts";
import { stored } from "../state/storage.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, isDialogOpen } from "../ui/dialog.tsx";
import { Problem } from "../ui/fields.tsx";
import { isOutdated } from "./upgrades.ts";

const chosen = stored("interface-language", "");
const browserLanguages = signal(navigator.languages);

/** The languages that this visitor reads, best first. */
export function wishedLanguages() {
  const tags = [chosen.value, ...browserLanguages.value];
  return [...tags.flatMap((tag) => [tag, tag.replace(/-.*/, "")]), "en"];
}

const wanted = () => wishedLanguages().find((wish) => interfaceLanguages.includes(wish)) ?? "en";

export async function startInLanguage() {
  // English comes with the page, so that cannot fail.
  await loadMessages(wanted()).catch(() => loadMessages("en"));
  addEventListener("languagechange", () => (browserLanguages.value = navigator.languages));
  let followed = wanted();
  // A change made elsewhere waits for an open dialog, which may hold a half-filled form.
  effect(() => {
    if (isDialogOpen.value || wanted() === followed) return;
    followed = wanted();
    if (followed !== interfaceLanguage()) loadMessages(followed).then(reopen, () => {});
  });
}

export function LanguagesDialog() {
  const [failed, setFailed] = useState(false);

  async function choose(language: string) {
    try {
      await loadMessages(language);
    } catch {
      if (!(await isOutdated())) return setFailed(true);
      // This version's messages have gone from the server.
      chosen.update(() => language);
      return location.reload();
    }
    chosen.update(() => language);
    // The names in a screen's data are translated as they arrive.
    reopen();
  }

  return (
    <Dialog title={t("shell.interfaceLanguage")}>
      <div class="actions languages">
        {interfaceLanguages.map((language) => (
          <Button
            key={language}
            lang={language}
            pressed={language === interfaceLanguage()}
            onClick={() => choose(language)}
          >
            {nameOfLanguage(language, language)}
          </Button>
        ))}
      </div>
      <Problem>{failed && t("errors.offline")}</Problem>
      <p class="hint">
        {t("shell.wordsApart")} {t("shell.modelWritten")}
      </p>
    </Dialog>
  );
}
