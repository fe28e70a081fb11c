import { languages } from "../api/catalogue.js";
import { insist } from "../api/http.js";
import { rich, t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { liveDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { notifyOf } from "../ui/notices.js";

/** @typedef {{version: string, offered: Language[], licences: Record<string, string>}} AboutState */

export async function openAbout() {
  /** @type {AboutState} */
  const state = observable({ version: "", offered: [], licences: {} });
  liveDialog(t("help.aboutTitle"), () => about(state));
  const [{ version }, offered] = await Promise.all([insist("GET", "/healthz"), languages()]);
  Object.assign(state, { version, offered });
}

/** @param {AboutState} state */
function about(state) {
  const { version, offered } = state;
  const link = h("a", { href: "/docs", target: "_blank" }, t("help.apiLink"));
  return h(
    "div",
    "prose",
    h("p", {}, t("help.what"), " ", version && t("help.version", { version })),
    h("p", {}, rich("help.api", { link })),
    h("h3", {}, t("help.originals")),
    h("p", {}, rich("help.boggly", { name: h("strong", {}, t("solo.boggly")) })),
    h("p", {}, rich("help.quince", { name: h("strong", {}, t("shell.quince")) })),
    h("h3", {}, t("help.wordLists")),
    h(
      "div",
      "prose",
      offered.map((language) => creditOf(language, state)),
    ),
  );
}

/** @param {Language} language @param {AboutState} state */
function creditOf({ id, name, word_count, credit }, state) {
  const read = async () => {
    if (id in state.licences) return;
    const { licence } = await insist("GET", `/v1/languages/${id}`);
    state.licences = { ...state.licences, [id]: licence ?? t("help.noLicence") };
  };
  return h(
    "div",
    "hint",
    h("p", {}, rich("help.credit", { name: h("strong", {}, name), count: word_count, credit })),
    h(
      "details",
      { ontoggle: () => read().catch(notifyOf) },
      h("summary", {}, t("help.licence", { name })),
      h("pre", { tabindex: 0 }, state.licences[id]),
    ),
  );
}
