/** Making a channel. Saying who it is for sets all of it, and the rules are one press further. */

import { languages, presets } from "../api/catalogue.js";
import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { ruleTags } from "../rules/describe.js";
import { go } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { formDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { LONGEST_NAME, languageMenu, nameField, onChange, row, segments } from "../ui/fields.js";
import { draw } from "../ui/view.js";
import { focusField } from "./focus-field.js";
import { inviteOnArrival } from "./invitation.js";
import { KINDS } from "./kinds.js";
import { ownWords, ruleFields } from "./rule-fields.js";
import { Setup } from "./setup.js";

const makeChannel = maker("/v1/channels");

/** @typedef {{kind: import("./kinds.js").Kind, language: string, listed: string, role: string}} Choice */

export async function openCreateChannel() {
  const [offered, known] = await Promise.all([languages(), presets()]);
  const { rules } = known.find(({ id }) => id === "quince") ?? known[0];
  const [kind] = KINDS;
  /** @type {Choice} */
  const choice = observable({
    kind,
    language: session.me.language,
    listed: kind.listed,
    role: kind.role,
  });
  /** @type {Setup} */
  const setup = new Setup(
    { rules, house_players: [], boards: [], teams: [], focus_words: [] },
    () => offered.find(({ id }) => id === choice.language) ?? offered[0],
    () => choice.kind.rules(setup.words.given),
  );
  let id = "";
  const made = await formDialog({
    title: t("hosting.new"),
    fields: [draw(h("div", "form"), () => fields(choice, setup, offered))],
    action: t("hosting.create"),
    async submit({ name, language }) {
      const wanted = { name, language, private: choice.listed === "private" };
      ({ id } = await setup.submit((changes) => makeChannel({ ...wanted, ...changes })));
    },
  });
  if (!made) return;
  if (choice.kind.projected && choice.role === "watch") return go(`/project/${id}`);
  inviteOnArrival(id);
  go(`/${choice.role}/${id}`);
}

/** @param {Choice} choice @param {Setup} setup @param {Language[]} offered */
function fields(choice, setup, offered) {
  const { kind } = choice;
  const listings = Object.entries({ public: t("hosting.public"), private: t("hosting.private") });
  const roles = Object.entries({ channel: t("hosting.playToo"), watch: t("hosting.onlyHost") });
  const room = LONGEST_NAME - t(kind.name, { name: "" }).length;
  const name = [...session.me.name].slice(0, room).join("");
  const tags = [
    choice.listed === "private" && t("channels.private"),
    setup.chosen.inTeams && t("hosting.teams"),
    setup.words.kept.length > 0 && t("rules.focusTag", { count: setup.words.kept.length }),
    ...ruleTags(setup.rules, setup.chosen.boards.trim().length),
  ];
  return [
    kindField(choice, setup),
    row(
      // A name that the host has typed no longer follows this one.
      nameField(t("hosting.channelName"), t(kind.name, { name })),
      onChange(languageMenu(offered, choice.language), ({ value }) => {
        choice.language = value;
        setup.words.read();
      }),
    ),
    kind.projected && focusField(setup),
    h(
      "ul",
      { class: "tags", "aria-label": t("hosting.inBrief") },
      tags.map((tag) => tag && h("li", "tag", tag)),
    ),
    h(
      "details",
      { key: "rules" },
      h("summary", {}, t("hosting.allRules")),
      h(
        "div",
        "form",
        row(
          onChange(
            segments(t("hosting.listing"), "listed", listings, choice.listed),
            ({ value }) => (choice.listed = value),
          ),
          onChange(
            segments(t("hosting.role"), "role", roles, choice.role),
            ({ value }) => (choice.role = value),
          ),
        ),
        ruleFields(setup),
        !kind.projected && ownWords(setup),
      ),
    ),
  ];
}

/** @param {Choice} choice @param {Setup} setup */
function kindField(choice, setup) {
  const cards = KINDS.map((kind) => {
    function onchange() {
      Object.assign(choice, { kind, listed: kind.listed, role: kind.role });
      Object.assign(setup.chosen, { rules: {}, inTeams: false });
    }
    const radio = { type: "radio", name: "kind", checked: kind === choice.kind, onchange };
    return h("label", {}, h("input", radio), h("span", {}, t(kind.label)));
  });
  return h(
    "fieldset",
    "field kinds",
    h("legend", "field-name", t("hosting.kind")),
    h("div", "segments", cards),
    h("p", { class: "hint", "aria-live": "polite" }, t(choice.kind.hint)),
  );
}
