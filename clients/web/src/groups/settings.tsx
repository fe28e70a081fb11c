/** A group's own settings, its links, and deleting it. */
import type { ComponentChildren } from "preact";
import { api } from "../api/client.ts";
import { languageName, useLanguages } from "../api/languages.ts";
import type { Language } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { navigate } from "../state/route.ts";
import { Button } from "../ui/button.tsx";
import { confirmDialog, Dialog, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { LanguageMenu, Menu, NameField, Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { notify } from "../ui/notices.tsx";
import { CopyField, ShareLink } from "../ui/share.tsx";
import { type Group, pathOf, type Shown } from "./model.ts";
import { zoneName } from "./times.ts";

const GROUP = "/v1/groups/{group_id}";

interface FieldsProps {
  languages: Pick<Language, "id" | "name">[];
  start: Pick<Group, "name" | "language" | "time_zone">;
  /** After the name. */
  children?: ComponentChildren;
}

export function GroupFields({ languages, start, children }: FieldsProps) {
  const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), start.time_zone, "UTC"])];
  return (
    <>
      <NameField label={t("group.name")} value={start.name} />
      {children}
      <div class="field-row wide">
        <LanguageMenu languages={languages} value={start.language} />
        <Menu
          label={t("group.zone")}
          name="time_zone"
          choices={zones.sort().map((zone) => [zone, zoneName(zone)])}
          value={start.time_zone}
        />
      </div>
    </>
  );
}

export const groupIn = (value: FormValues) => ({
  name: value("name"),
  language: value("language"),
  time_zone: value("time_zone"),
});

export function SettingsDialog({ group, reload }: Shown) {
  const path = pathOf(group);
  const languages = useLanguages() ?? [{ id: group.language, name: languageName(group.language) }];

  async function save(value: FormValues) {
    // A field that was left alone must not undo what another owner has changed.
    const changed = Object.entries(groupIn(value)).filter(
      ([it, to]) => Reflect.get(group, it) !== to,
    );
    await api.patch(GROUP, { path, body: Object.fromEntries(changed) });
    reload();
  }

  return (
    <FormDialog title={t("group.settings")} action={t("shell.save")} onSubmit={save}>
      <GroupFields languages={languages} start={group} />
      <p class="hint">{t("group.settingsHint")}</p>
      <Button icon="bin" look="quiet" onClick={() => openDialog(<DeleteDialog group={group} />)}>
        {t("group.delete")}
      </Button>
    </FormDialog>
  );
}

function DeleteDialog({ group }: { group: Group }) {
  const { name } = group;
  const path = pathOf(group);
  // Afresh: another owner may have added pupils since this page was read.
  const { data, error } = useQuery(
    (signal) => api.get("/v1/groups/{group_id}/members", { path, signal }),
    [],
  );
  const count = data?.items.filter(({ managed }) => managed).length;

  async function submit() {
    if (count === undefined) return false;
    await api.delete(GROUP, { path });
    navigate("/groups", { replace: true });
    notify(t("group.deleted", { name }));
  }

  return (
    <FormDialog title={t("group.delete")} action={t("shell.deleteNow")} onSubmit={submit} dangerous>
      <p>{t("group.deleteText", { name })}</p>
      {count ? <p class="aside">{t("group.deletePupils", { count })}</p> : null}
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
    </FormDialog>
  );
}

export function InviteDialog({ group }: { group: Group }) {
  const path = pathOf(group);
  const renew = async () => (await api.post(`${GROUP}/invitation`, { path })).code;
  // A new code would end the one that has been sent round, so it is made only if there is none.
  const { data, error, reload } = useQuery(
    async (signal) => (await api.get(GROUP, { path, signal })).invitation ?? renew(),
    [],
  );
  const confirmRenewal = () =>
    confirmDialog(t("group.newLink"), t("group.newLinkText"), t("group.replaceLink"), () =>
      renew().finally(reload),
    );
  return (
    <Dialog title={t("channels.invite")}>
      <p>{group.kind === "class" ? t("group.inviteToClass") : t("group.inviteHint")}</p>
      {data && <ShareLink route={`/join/${group.id}/${data}`} />}
      {data && (
        <Button look="quiet" icon="replay" onClick={confirmRenewal}>
          {t("group.newLink")}
        </Button>
      )}
      <Problem>{Boolean(error) && messageOf(error)}</Problem>
    </Dialog>
  );
}

export function CalendarDialog({ group: { calendar_url } }: { group: Group }) {
  return (
    <Dialog title={t("group.remind")}>
      <p>{t("group.remindText")}</p>
      <a class="button primary" href={calendar_url.replace(/^https?:/, "webcal:")}>
        {t("group.subscribe")}
      </a>
      <CopyField label={t("shell.link")} value={calendar_url} hint={t("group.remindHint")} />
    </Dialog>
  );
}
