import { t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { draw } from "../ui/view.js";

/** @type {import("./router.js").Screen} */
export function titleScreen(root, signal) {
  draw(root, title, signal);
}

function title() {
  const letters = [...t("shell.quinceTiles")].map((letter) => h("span", "face", letter));
  return h(
    "div",
    "title",
    h("img", { src: "/web/quince.svg", alt: "", width: 96, height: 96 }),
    h("h1", { "aria-label": t("shell.quince") }, letters),
    h("p", "tagline", t("shell.tagline")),
    h(
      "nav",
      { class: "choices", "aria-label": t("shell.games") },
      choice("#/channels", t("shell.together"), t("shell.playQuince"), t("shell.quinceHint")),
      choice("#/boggly", t("shell.solo"), t("shell.playBoggly"), t("shell.bogglyHint")),
    ),
  );
}

/** @param {string} href @param {string} kind @param {string} name @param {string} text */
function choice(href, kind, name, text) {
  const heading = h("strong", {}, name, icon("right"));
  return h(
    "a",
    { class: "choice", href },
    h("small", {}, kind),
    " ",
    heading,
    " ",
    h("span", {}, text),
  );
}
