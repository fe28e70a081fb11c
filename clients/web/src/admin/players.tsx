/** Finding a player, and what an administrator can do about one. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { byInvitation } from "../api/site.ts";
import type { Schema } from "../api/types.ts";
import { facts, t } from "../messages/text.ts";
import { Button } from "../ui/button.tsx";
import { confirmDialog, Dialog, FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { Field, NameField } from "../ui/fields.tsx";
import { notifyOf } from "../ui/notices.tsx";
import { Tags } from "../ui/parts.tsx";
import { Listing } from "./listing.tsx";

type Found = Schema<"ModeratedPlayer"> & { found_as?: string };

export function Players() {
  const [q, setQ] = useState("");
  return (
    <>
      <form
        class="admin-search"
        role="search"
        onSubmit={(event) => {
          event.preventDefault();
          setQ(new FormData(event.currentTarget).get("q") as string);
        }}
      >
        <Field label={t("admin.findLabel")}>
          <input name="q" type="search" maxlength={100} autocomplete="off" dir="auto" />
        </Field>
        <button class="button">{t("admin.find")}</button>
      </form>
      {!q && <p class="hint">{t("admin.findHint")}</p>}
      <Listing
        key={q}
        read={(after) => api.get("/v1/admin/players", { query: { q, after } })}
        empty={t("admin.nobody")}
      >
        {(who, reload) => (
          <>
            <Who who={who} />
            <PlayerActions who={who} onChange={reload} />
          </>
        )}
      </Listing>
    </>
  );
}

export function Who({ who }: { who: Found }) {
  const tags = [
    who.admin && t("admin.tagAdmin"),
    who.barred && t("admin.tagBarred"),
    who.managed && t("admin.tagCard"),
    byInvitation.value && who.invited && t("admin.tagInvited"),
  ];
  return (
    <div class="admin-who">
      <h2 dir="auto">{who.name}</h2>
      <p class="hint">{facts(who.found_as !== who.name && who.found_as, who.username, who.id)}</p>
      <Tags items={tags.filter((tag) => tag !== false)} />
    </div>
  );
}

export function PlayerActions(props: {
  who: Found;
  onChange: () => void;
  children?: ComponentChildren;
}) {
  const { who, onChange } = props;
  const { name } = who;
  const path = { player_id: who.id };

  async function change(body: Schema<"Moderation">) {
    await api.patch("/v1/admin/players/{player_id}", { path, body });
    onChange();
  }

  const rename = (value: FormValues) =>
    change({ name: value("name"), username: value("username") || undefined });
  const openRename = () =>
    openDialog(
      <FormDialog title={t("admin.rename")} action={t("shell.save")} onSubmit={rename}>
        <NameField label={t("solo.name")} value={name} />
        {who.username && (
          <Field label={t("account.username")} hint={t("admin.usernameHint")}>
            <input name="username" defaultValue={who.username} autocomplete="off" required />
          </Field>
        )}
      </FormDialog>,
    );

  const bar = () =>
    who.barred
      ? change({ barred: false }).catch(notifyOf)
      : confirmDialog(t("admin.bar"), t("admin.barText", { name }), t("admin.bar"), () =>
          change({ barred: true }),
        );

  async function giveCode() {
    const made = await api.post("/v1/admin/players/{player_id}/recovery-code", { path });
    void openDialog(
      <Dialog title={t("account.code")}>
        <p>{t("admin.codeMade", { name, forgot: t("account.forgot") })}</p>
        <p class="admin-code">{made.recovery_code}</p>
      </Dialog>,
    );
  }
  const confirmCode = () =>
    confirmDialog(t("account.code"), t("admin.codeText", { name }), t("admin.makeCode"), giveCode);

  const erase = () => api.delete("/v1/admin/players/{player_id}", { path }).then(onChange);
  const confirmErase = () =>
    openDialog(
      <FormDialog
        title={t("admin.delete")}
        action={t("shell.deleteNow")}
        onSubmit={erase}
        dangerous
      >
        <p>{t("admin.deleteText", { name })}</p>
      </FormDialog>,
    );

  return (
    <div class="actions">
      {props.children}
      <Button look="small" onClick={openRename}>
        {t("admin.rename")}
      </Button>
      {!who.admin && (
        <>
          <Button look="small" onClick={bar}>
            {who.barred ? t("admin.unbar") : t("admin.bar")}
          </Button>
          {byInvitation.value && !who.managed && (
            <Button look="small" onClick={() => change({ invited: !who.invited }).catch(notifyOf)}>
              {who.invited ? t("admin.uninvite") : t("admin.invite")}
            </Button>
          )}
          {who.username && (
            <Button look="small" onClick={confirmCode}>
              {t("account.code")}
            </Button>
          )}
          <Button icon="bin" look="small quiet" onClick={confirmErase}>
            {t("admin.delete")}
          </Button>
        </>
      )}
    </div>
  );
}
