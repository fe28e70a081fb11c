/** How the server is doing, its invitations, and its name and notice. */
import { api } from "../api/client.ts";
import { byInvitation, readSite } from "../api/site.ts";
import { interfaceLanguage, t } from "../messages/text.ts";
import { useQuery } from "../state/query.ts";
import { Button } from "../ui/button.tsx";
import { Dialog, openDialog } from "../ui/dialog.tsx";
import { Field, NameField, Problem } from "../ui/fields.tsx";
import { dateAndTime, messageOf } from "../ui/format.ts";
import { NoticeLink } from "../ui/links.tsx";
import { notify, notifyOf } from "../ui/notices.tsx";
import { Bullets, Panel } from "../ui/parts.tsx";
import { ShareLink } from "../ui/share.tsx";

const LONGEST_NOTICE = 20_000;

export function Server() {
  return (
    <>
      <Status />
      <Panel title={t("admin.invitations")}>
        <p>{byInvitation.value ? t("admin.byInvitation") : t("admin.open")}</p>
        {byInvitation.value && (
          <div class="actions">
            <Button icon="invite" onClick={() => invite().catch(notifyOf)}>
              {t("admin.makeInvitation")}
            </Button>
          </div>
        )}
      </Panel>
      <NameAndNotice />
    </>
  );
}

async function invite() {
  const { code, ends_at } = await api.post("/v1/admin/invitations");
  await openDialog(
    <Dialog title={t("site.invitation")}>
      <p>{t("admin.invitationText", { time: dateAndTime(ends_at) })}</p>
      <ShareLink route={`/invite/${code}`} />
      <p class="admin-code">{code}</p>
    </Dialog>,
  );
}

function Status() {
  const { data, error } = useQuery((signal) => api.get("/v1/admin/status", { signal }), [], {
    refresh: "onReturn",
  });
  return (
    <Panel title={t("admin.status")} note={data?.problems.length === 0 ? t("admin.allWell") : ""}>
      {Boolean(error) && <Problem>{messageOf(error)}</Problem>}
      {data && data.problems.length > 0 && (
        <div class="aside" lang="en">
          <Bullets items={data.problems} />
        </div>
      )}
      <pre lang="en" tabIndex={0}>
        {data?.lines.join("\n")}
      </pre>
    </Panel>
  );
}

function NameAndNotice() {
  const query = { language: interfaceLanguage() };
  const { data, error, reload } = useQuery(
    (signal) => api.get("/v1/server", { query, signal }),
    [],
  );
  if (!data) return <Problem>{Boolean(error) && messageOf(error)}</Problem>;

  // A default notice that was left alone stays the default, in every language.
  const save = async (form: FormData) => {
    const changed = (field: "name" | "notice") => {
      const text = (form.get(field) as string).replaceAll("\r\n", "\n");
      return text === data[field] ? undefined : text;
    };
    await api.patch("/v1/server", { body: { name: changed("name"), notice: changed("notice") } });
    reload();
    await readSite();
    notify(t("admin.saved"));
  };

  return (
    <Panel title={t("admin.nameAndNotice")}>
      <form
        class="form"
        onSubmit={(event) => {
          event.preventDefault();
          save(new FormData(event.currentTarget)).catch(notifyOf);
        }}
      >
        <NameField label={t("admin.siteName")} value={data.name} />
        <Field label={t("site.notice")} hint={t("admin.noticeHint")}>
          <textarea
            key={data.notice}
            name="notice"
            rows={14}
            maxlength={LONGEST_NOTICE}
            defaultValue={data.notice}
            dir="auto"
          />
        </Field>
        <div class="admin-save">
          <button class="button primary">{t("shell.save")}</button>
          <NoticeLink />
        </div>
      </form>
    </Panel>
  );
}
