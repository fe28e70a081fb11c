import { languages } from "../api/catalogue.js";
import { insist } from "../api/http.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { notifyOf } from "../ui/notices.js";

export async function openAbout() {
  const version = h("span");
  const credits = h("div", "prose");
  openDialog(
    "About Quince",
    h(
      "div",
      "prose",
      h("p", {}, "An open server for Boggle-style word games. ", version),
      h(
        "p",
        {},
        "This page uses only the ",
        h("a", { href: "/docs", target: "_blank" }, "public API"),
        ", so yours can do all that it does.",
      ),
      h("h3", {}, "The two originals"),
      h("p", {}, h("strong", {}, "Boggly"), " (1997), the solitaire game, is by Chris Kessell."),
      h(
        "p",
        {},
        h("strong", {}, "Quince"),
        " (1996) is the multiplayer game. Its author promised a place on this screen to its beta testers: Daniel Prince, Chris Lukas and Felix Teitelbaum.",
      ),
      h("h3", {}, "Word lists"),
      credits,
    ),
  );
  const [health, offered] = await Promise.all([insist("GET", "/healthz"), languages()]);
  fill(version, `Version ${health.version}.`);
  fill(credits, offered.map(creditOf));
}

/** @param {Language} language */
function creditOf({ id, name, word_count, credit }) {
  const notices = h("pre", { tabindex: 0 });
  const read = async () => {
    if (notices.hasChildNodes()) return;
    const { licence } = await insist("GET", `/v1/languages/${id}`);
    fill(notices, licence ?? "This list came with no licence text.");
  };
  return h(
    "div",
    "hint",
    h("p", {}, h("strong", {}, name), `, ${plural(word_count, "word")}. ${credit}`),
    h(
      "details",
      { ontoggle: () => read().catch(notifyOf) },
      h("summary", {}, `Licence: ${name}`),
      notices,
    ),
  );
}
