import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useLanguages } from "../api/languages.ts";
import { byInvitation } from "../api/site.ts";
import type { Language } from "../api/types.ts";
import { rich, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { player } from "../state/session.ts";
import { Dialog } from "../ui/dialog.tsx";
import { messageOf } from "../ui/format.ts";
import { NoticeLink } from "../ui/links.tsx";

export function AboutDialog() {
  const health = useQuery((signal) => api.get("/healthz", { retry: true, signal }), []).data;
  const languages = useLanguages();
  const link = (
    <a href="docs" target="_blank">
      {t("help.apiLink")}
    </a>
  );
  return (
    <Dialog title={t("help.aboutTitle")}>
      <div class="prose">
        <p>
          {t("help.what")} {health && t("help.version", { version: health.version })}
        </p>
        <p>{rich("help.api", { link })}</p>
        <NoticeLink />
        <h3>{t("help.originals")}</h3>
        <p>{rich("help.boggly", { name: <strong>{t("solo.boggly")}</strong> })}</p>
        <p>{rich("help.quince", { name: <strong>{t("shell.quince")}</strong> })}</p>
        <h3>{t("help.wordLists")}</h3>
        {languages?.map((language) => (
          <Credit key={language.id} language={language} />
        ))}
      </div>
    </Dialog>
  );
}

function Credit({ language: { id, name, word_count, credit } }: { language: Language }) {
  const [licence, setLicence] = useState("");
  const read = () =>
    void api.get("/v1/languages/{language}", { path: { language: id }, retry: true }).then(
      (found) => setLicence(found.licence ?? t("help.noLicence")),
      (error) => setLicence(messageOf(error)),
    );
  return (
    <div class="hint">
      <p>{rich("help.credit", { name: <strong>{name}</strong>, count: word_count, credit })}</p>
      <details hidden={byInvitation.value && !player.value} onToggle={licence ? undefined : read}>
        <summary>{t("help.licence", { name })}</summary>
        <pre tabIndex={0}>{licence}</pre>
      </details>
    </div>
  );
}
