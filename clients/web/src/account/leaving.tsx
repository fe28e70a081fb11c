/** Signing out, taking one's data away, and deleting the player. */
import { useState } from "preact/hooks";
import { api, reachable } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { isGuest, me } from "../state/session.ts";
import { today } from "../state/time.ts";
import { Button } from "../ui/button.tsx";
import { FormDialog, type FormValues, openDialog } from "../ui/dialog.tsx";
import { download } from "../ui/download.ts";
import { Problem } from "../ui/fields.tsx";
import { messageOf } from "../ui/format.ts";
import { notify } from "../ui/notices.tsx";
import { Bullets } from "../ui/parts.tsx";
import { warnGuest } from "./forms.tsx";
import { PasswordField } from "./fields.tsx";
import { Losses, lossesOf } from "./losses.tsx";
import { deletePlayer, signOut } from "./session.ts";

export async function confirmSignOut() {
  if (!(await maySignOut())) return;
  await signOut();
  notify(reachable.value && navigator.onLine ? t("account.signedOut") : t("account.signedOutHere"));
}

async function maySignOut() {
  if (!lossesOf(me()).length) return true;
  const [title, anyway] = [t("account.signOutTitle"), t("account.signOutAnyway")];
  if (isGuest(me())) return warnGuest(title, <Losses of={me()} />, anyway);
  return openDialog(
    <FormDialog title={title} action={anyway} dangerous>
      <Losses of={me()} />
    </FormDialog>,
  );
}

/** It shows its own failure, since a notice would lie behind the dialog. */
export function ExportButton() {
  const [problem, setProblem] = useState("");
  async function save() {
    setProblem("");
    try {
      download(
        `quince-${today.value}.json`,
        await api.download("/v1/me/export"),
        "application/json",
      );
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <>
      <Button onClick={save}>{t("account.export")}</Button>
      {problem && <Problem>{problem}</Problem>}
    </>
  );
}

export function confirmDeletion() {
  const { name, username } = me();
  async function submit(value: FormValues) {
    await deletePlayer(value("password"));
    notify(t("shell.deleted"));
  }
  return openDialog(
    <FormDialog
      title={t("shell.deleteTitle")}
      action={t("shell.deleteNow")}
      onSubmit={submit}
      dangerous
    >
      <p>{t("account.deleteText", { name })}</p>
      <Bullets
        items={[
          t("account.goesRecord"),
          t("account.goesName"),
          username && t("account.goesUsername", { username }),
          t("account.goesChannels"),
        ]}
      />
      <ExportButton />
      {username && <PasswordField label={t("account.password")} name="password" />}
    </FormDialog>,
  );
}
