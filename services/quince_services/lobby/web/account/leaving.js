/** Signing out, taking one's data away, and deleting the player. */

import { signOut } from "../api/account.js";
import { archive } from "../api/archive.js";
import { network, request } from "../api/http.js";
import { deletePlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { WordList } from "../api/word-list.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { confirmDialog, formDialog } from "../ui/dialog.js";
import { bullets, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { messageOf } from "../ui/format.js";
import { button } from "../ui/icons.js";
import { notify } from "../ui/notices.js";
import { warnGuest } from "./forms.js";

const toTitle = () => go("/", { replace: true });

export async function confirmSignOut() {
  if (!(await maySignOut())) return;
  await signOut(toTitle);
  notify(
    network.reachable && navigator.onLine ? t("account.signedOut") : t("account.signedOutHere"),
  );
}

function maySignOut() {
  const { name, username } = session.me;
  const [title, anyway] = [t("account.signOutTitle"), t("account.signOutAnyway")];
  if (!username) return warnGuest(title, t("account.signOutGuest", { name }), anyway);
  return !WordList.anyUnsent() || confirmDialog(title, t("account.signOutUnsent"), anyway);
}

/** For a form, where it shows a failure: a notice would lie behind the dialog. */
export function exportButton() {
  const control = button(t("account.export"), async () => {
    const problem = control.closest("form")?.querySelector(".problem");
    problem?.replaceChildren();
    try {
      const all = await request("GET", "/v1/me/export");
      const name = `quince-${new Date().toISOString().slice(0, 10)}.json`;
      download(name, JSON.stringify(all, null, 2), "application/json");
    } catch (error) {
      problem?.replaceChildren(messageOf(error));
    }
  });
  return control;
}

export async function confirmDeletion() {
  const { name, username } = session.me;
  const goes = [
    t("account.goesRecord"),
    t("account.goesName"),
    ...(username ? [t("account.goesUsername", { username })] : []),
    t("account.goesChannels"),
  ];
  const confirmed = formDialog({
    title: t("shell.deleteTitle"),
    fields: [
      h("p", {}, t("account.deleteText", { name })),
      bullets(goes),
      archive.kept && exportButton(),
    ],
    action: t("shell.deleteNow"),
    submit: deletePlayer,
  });
  // An Enter that is pressed twice must not be enough.
  document.activeElement?.closest("dialog")?.querySelector("button")?.focus();
  if (!(await confirmed)) return;
  toTitle();
  notify(t("shell.deleted"));
}
