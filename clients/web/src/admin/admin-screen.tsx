/** The administrators' page. */
import type { ComponentType } from "preact";
import { type MessageKey, t } from "../messages/text.ts";
import { player } from "../state/session.ts";
import { Trouble, usePageTitle } from "../ui/screen.tsx";
import { Channels } from "./channels.tsx";
import { Log } from "./log.tsx";
import { Players } from "./players.tsx";
import { Reports } from "./reports.tsx";
import { Server } from "./server.tsx";

const PARTS: [part: string, label: MessageKey, Part: ComponentType][] = [
  ["reports", "admin.reports", Reports],
  ["players", "admin.players", Players],
  ["channels", "admin.channels", Channels],
  ["server", "admin.server", Server],
  ["log", "admin.log", Log],
];

export function AdminScreen({ part }: { part: string }) {
  usePageTitle(t("admin.title"));
  if (!player.value?.admin) {
    return <Trouble title={t("admin.title")} text={t("refusals.not_an_admin")} />;
  }
  const Shown = PARTS.find(([name]) => name === part)?.[2] ?? Reports;
  return (
    <div class="page admin">
      <h1>{t("admin.title")}</h1>
      <nav class="actions" aria-label={t("admin.title")}>
        {PARTS.map(([name, label, Part]) => (
          <a
            key={name}
            href={`#/admin/${name}`}
            class={Part === Shown ? "button small primary" : "button small"}
            aria-current={Part === Shown ? "page" : undefined}
          >
            {t(label)}
          </a>
        ))}
      </nav>
      <Shown />
    </div>
  );
}
