import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @type {import("./router.js").Screen} */
export function titleScreen(root) {
  const letters = [..."QUINCE"].map((letter) => h("span", "face", letter));
  fill(
    root,
    h(
      "div",
      "title",
      h("img", { src: "/web/quince.svg", alt: "", width: 96, height: 96 }),
      h("h1", { "aria-label": "Quince" }, letters),
      h("p", "tagline", "Find the words that nobody else finds."),
      h(
        "nav",
        { class: "choices", "aria-label": "Games" },
        choice(
          "#/channels",
          "Together",
          "Play Quince",
          "One board for everyone. Only the words that are yours alone will score.",
        ),
        choice(
          "#/boggly",
          "Solo",
          "Play Boggly",
          "Beat the clock, climb the high scores, and try today’s board.",
        ),
      ),
    ),
  );
}

/** @param {string} href @param {string} kind @param {string} name @param {string} text */
function choice(href, kind, name, text) {
  const title = h("strong", {}, name, icon("right"));
  return h(
    "a",
    { class: "choice", href },
    h("small", {}, kind),
    " ",
    title,
    " ",
    h("span", {}, text),
  );
}
