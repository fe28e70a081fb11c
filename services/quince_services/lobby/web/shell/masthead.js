/** The bar at the top of every screen. */

import { session } from "../api/session.js";
import { fill, h, part } from "../ui/dom.js";
import { button, icon } from "../ui/icons.js";
import { shortcuts } from "../ui/keys.js";
import { options, optionsChanged, setOptions } from "../ui/options.js";
import { openAbout } from "./about.js";
import { openCarryLink } from "./carry.js";
import { openHelp } from "./help.js";
import { changeName } from "./name-dialog.js";
import { currentRoute, redraw } from "./router.js";

export function drawMasthead() {
  const logo = h("img", { src: "/web/quince.svg", alt: "", width: 28, height: 28 });
  const home = h("a", { class: "brand", href: "#/", title: "Title screen" }, logo, "Quince");
  const help = button("Help", openHelp, { icon: "help", look: "quiet bare" });
  const about = button("About", openAbout, { icon: "about", look: "quiet bare" });
  fill(part("masthead"), home, playerButton(), soundButton(), help, about);
  shortcuts({ "?": openHelp, F1: openHelp });
}

function playerButton() {
  const element = h("button", { type: "button", class: "button quiet me", onclick: openPlayer });
  const draw = () => {
    element.hidden = !session.player;
    fill(
      element,
      icon("player"),
      h("span", "unseen", "Your player: "),
      h("bdi", {}, session.player?.name),
    );
  };
  session.changed.on(draw);
  draw();
  return element;
}

async function openPlayer() {
  const saved = await changeName(
    button("Play on another device", openCarryLink, { icon: "invite" }),
  );
  if (saved && currentRoute() === "/channels") redraw();
}

function soundButton() {
  const element = button("Sound", () => setOptions({ sound: !options.sound }), {
    icon: "sound",
    look: "quiet bare",
  });
  const draw = () => {
    element.setAttribute("aria-pressed", `${options.sound}`);
    element.firstChild?.replaceWith(icon(options.sound ? "sound" : "muted"));
  };
  optionsChanged.on(draw);
  draw();
  return element;
}
