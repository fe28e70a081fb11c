/** All that lies behind the player's name at the top. */

import { archive, askAboutArchive } from "../api/archive.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { recordLinks } from "../record/links.js";
import { openCarryLink } from "../shell/carry.js";
import { changeName } from "../shell/name-dialog.js";
import { mayBeForgotten } from "../shell/safari-guest.js";
import { closeDialogs } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { lettersToggle } from "../ui/letters-toggle.js";
import { view, widget } from "../ui/view.js";
import { openDevices } from "./devices.js";
import { openChangePassword, openCreateAccount, openSignIn } from "./forms.js";
import { confirmDeletion, confirmSignOut, exportButton } from "./leaving.js";

export async function openPlayer() {
  const open = new AbortController();
  askAboutArchive();
  try {
    await changeName(view(controls, open.signal));
  } finally {
    open.abort();
  }
}

function controls() {
  const username = session.player?.username;
  const account = username
    ? [button(t("account.changePassword"), openChangePassword)]
    : [button(t("account.create"), openCreateAccount), button(t("account.signIn"), openSignIn)];
  const guest = mayBeForgotten() ? t("account.safariForgets") : t("account.guest");
  return h(
    "div",
    "account",
    lettersToggle(),
    // A link to the screen that is already shown would leave the dialog open.
    archive.kept && h("div", { class: "pairs", key: "record", onclick: leave }, recordLinks()),
    h("h3", {}, t("account.account")),
    h("p", "hint", username ? t("account.signedInAs", { username }) : guest),
    h(
      "div",
      "pairs",
      account,
      button(t("account.devices"), openDevices),
      button(t("shell.carry"), openCarryLink),
      archive.kept && widget("export", {}, exportButton),
      button(t("account.signOut"), confirmSignOut),
    ),
    button(t("shell.delete"), confirmDeletion, { icon: "bin", look: "quiet" }),
  );
}

/** @param {MouseEvent} event */
function leave({ target }) {
  if (target instanceof Element && target.closest("a")?.hash === location.hash) closeDialogs();
}
