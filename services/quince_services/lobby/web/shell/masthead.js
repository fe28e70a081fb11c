/** The bar at the top of every screen. */

import { openPlayer } from "../account/player-dialog.js";
import { network } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { h, part } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { shortcuts } from "../ui/keys.js";
import { options, setOptions } from "../ui/options.js";
import { draw } from "../ui/view.js";
import { openAbout } from "./about.js";
import { openHelp } from "./help.js";
import { openLanguages } from "./language.js";

export function drawMasthead() {
  draw(part("masthead"), masthead);
  shortcuts({ "?": openHelp, F1: openHelp });
}

function masthead() {
  const { sound } = options;
  const look = "quiet bare";
  const logo = h("img", { src: "/web/quince.svg", alt: "", width: 28, height: 28 });
  const name = h("span", {}, t("shell.quince"));
  return [
    h("a", { class: "brand", href: "#/", title: t("shell.titleScreen") }, logo, name),
    !network.reachable && h("span", "tag offline", t("shell.offline")),
    session.player && playerButton(session.player),
    button(t("shell.sound"), () => setOptions({ sound: !sound }), {
      icon: sound ? "sound" : "muted",
      look,
      pressed: sound,
    }),
    button(t("shell.interfaceLanguage"), openLanguages, { icon: "globe", look }),
    button(t("help.open"), openHelp, { icon: "help", look }),
    button(t("help.about"), openAbout, { icon: "about", look }),
  ];
}

/** @param {Player} player */
function playerButton({ name }) {
  return h(
    "button",
    {
      type: "button",
      class: "button quiet me",
      "aria-label": t("shell.yourPlayerNamed", { name }),
      onclick: openPlayer,
    },
    icon("player"),
    h("bdi", {}, name),
  );
}
