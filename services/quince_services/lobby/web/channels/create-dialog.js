/** Making a channel. */

import { languages, presets } from "../api/catalogue.js";
import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { observable } from "../state/observable.js";
import { formDialog } from "../ui/dialog.js";
import { languageMenu, nameField, onChange, row, segments } from "../ui/fields.js";
import { inviteOnArrival } from "./invitation.js";
import { ruleFields, setupOf } from "./rule-fields.js";

const makeChannel = maker("/v1/channels");

export async function openCreateChannel() {
  const [offered, known] = await Promise.all([languages(), presets()]);
  const { rules } = known.find(({ id }) => id === "quince") ?? known[0];
  // The first round waits for the host, so that those who are invited play it.
  const setup = { rules: { ...rules, start_seconds: null }, house_players: [], boards: [] };
  const chosen = observable({ language: session.me.language });
  const languageChosen = () => offered.find(({ id }) => id === chosen.language) ?? offered[0];
  const listings = Object.entries({ public: t("hosting.public"), private: t("hosting.private") });
  const roles = Object.entries({ channel: t("hosting.playToo"), watch: t("hosting.onlyHost") });
  let id = "";
  let role = "";
  const made = await formDialog({
    title: t("hosting.new"),
    fields: [
      row(
        nameField(
          t("hosting.channelName"),
          t("hosting.defaultName", { name: [...session.me.name].slice(0, 22).join("") }),
        ),
        onChange(languageMenu(offered, chosen.language), ({ value }) => (chosen.language = value)),
      ),
      row(
        segments(t("hosting.listing"), "listed", listings, "public"),
        segments(t("hosting.role"), "role", roles, "channel"),
      ),
      ...ruleFields(setup, languageChosen),
    ],
    action: t("hosting.create"),
    async submit(values) {
      const { name, language, listed } = values;
      const wanted = { name, language, private: listed === "private", ...setupOf(values, setup) };
      ({ id } = await makeChannel(wanted));
      role = values.role;
    },
  });
  if (!made) return;
  inviteOnArrival(id);
  go(`/${role}/${id}`);
}
