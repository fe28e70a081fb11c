/** What administrators and the operator have done, and undoing it. */
import { api } from "../api/client.ts";
import { readSite } from "../api/site.ts";
import type { Schema } from "../api/types.ts";
import { facts, type MessageKey, t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { dateAndTime } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";
import { Listing } from "./listing.tsx";

type Entry = Schema<"LogEntry">;

const ACTIONS: Record<string, MessageKey> = {
  change_player: "admin.didChangePlayer",
  change_role: "admin.didChangeRole",
  delete_player: "admin.didDeletePlayer",
  recovery_code: "admin.didRecoveryCode",
  close_reports: "admin.didCloseReports",
  close_channel: "admin.didCloseChannel",
  delete_channel: "admin.didDeleteChannel",
  invite: "admin.didInvite",
  change_site: "admin.didChangeSite",
  undo: "admin.didUndo",
};
const FIELDS: Record<string, MessageKey> = {
  name: "solo.name",
  username: "account.username",
  barred: "admin.tagBarred",
  invited: "admin.tagInvited",
  admin: "admin.tagAdmin",
  notice: "site.notice",
};

const worded = (keys: Record<string, MessageKey>, name: string) =>
  keys[name] ? t(keys[name]) : name;

async function undo({ id }: Entry) {
  await api.post("/v1/admin/log/{entry}/undo", { path: { entry: Number(id) } });
  await readSite();
}

export function Log() {
  return (
    <Listing
      read={(after) => api.get("/v1/admin/log", { query: { after } })}
      empty={t("admin.noLog")}
    >
      {(entry, reload) => (
        <div class="admin-entry">
          <div>
            <strong>{facts(worded(ACTIONS, entry.action), entry.player_name)}</strong>
            {changesOf(entry).map((change) => (
              <p key={change}>{change}</p>
            ))}
            <p class="hint">
              {facts(entry.admin_name ?? t("admin.operator"), dateAndTime(entry.at), entry.channel)}
            </p>
          </div>
          {entry.undone && <span class="tag">{t("admin.undone")}</span>}
          {entry.can_undo && (
            <Button look="small" onClick={() => undo(entry).then(reload, notifyOf)}>
              {t("admin.undo")}
            </Button>
          )}
        </div>
      )}
    </Listing>
  );
}

function changesOf({ before, after }: Entry) {
  const shown = (value: unknown) =>
    typeof value === "string" ? value || t("shell.quince") : value ? t("admin.yes") : t("admin.no");
  return Object.entries(after ?? {}).map(([name, value]) => {
    const field = worded(FIELDS, name);
    if (name === "notice") return field;
    return t("admin.change", { field, before: shown(before?.[name]), after: shown(value) });
  });
}
