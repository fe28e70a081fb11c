/** The bar at the top of every screen. */

import { network } from "../api/http.js";
import { deletePlayer } from "../api/player.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { confirmDialog } from "../ui/dialog.js";
import { h, part } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { shortcuts } from "../ui/keys.js";
import { notify } from "../ui/notices.js";
import { options, setOptions } from "../ui/options.js";
import { draw } from "../ui/view.js";
import { openAbout } from "./about.js";
import { openCarryLink } from "./carry.js";
import { openHelp } from "./help.js";
import { changeName } from "./name-dialog.js";
import { go } from "./router.js";

export function drawMasthead() {
  draw(part("masthead"), masthead);
  shortcuts({ "?": openHelp, F1: openHelp });
}

function masthead() {
  const { sound } = options;
  const look = "quiet bare";
  const logo = h("img", { src: "/web/quince.svg", alt: "", width: 28, height: 28 });
  return [
    h("a", { class: "brand", href: "#/", title: t("shell.titleScreen") }, logo, t("shell.quince")),
    !network.reachable && h("span", "tag offline", t("shell.offline")),
    session.player && playerButton(session.player),
    button(t("shell.sound"), () => setOptions({ sound: !sound }), {
      icon: sound ? "sound" : "muted",
      look,
      pressed: sound,
    }),
    button(t("help.open"), openHelp, { icon: "help", look }),
    button(t("help.about"), openAbout, { icon: "about", look }),
  ];
}

/** @param {Player} player */
function playerButton({ name }) {
  const open = () =>
    changeName(
      h(
        "div",
        "actions",
        button(t("shell.carry"), openCarryLink, { icon: "invite" }),
        button(t("shell.delete"), confirmDeletion, { icon: "bin", look: "quiet" }),
      ),
    );
  return h(
    "button",
    {
      type: "button",
      class: "button quiet me",
      "aria-label": t("shell.yourPlayerNamed", { name }),
      onclick: open,
    },
    icon("player"),
    h("bdi", {}, name),
  );
}

async function confirmDeletion() {
  const text = t("shell.deleteText", { name: session.me.name });
  const confirmed = confirmDialog(t("shell.deleteTitle"), text, t("shell.deleteNow"), deletePlayer);
  // An Enter that is pressed twice must not be enough.
  document.activeElement?.closest("dialog")?.querySelector("button")?.focus();
  if (!(await confirmed)) return;
  go("/", { replace: true });
  notify(t("shell.deleted"));
}
