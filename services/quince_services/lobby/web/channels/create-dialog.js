/** Making a channel. */

import { languages, presets } from "../api/catalogue.js";
import { maker } from "../api/http.js";
import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { go } from "../shell/router.js";
import { formDialog } from "../ui/dialog.js";
import { languageMenu, nameField, row, segments } from "../ui/fields.js";
import { openInvitation } from "./channel-screen.js";
import { ruleFields, setupOf } from "./rule-fields.js";

const makeChannel = maker("/v1/channels");

export async function openCreateChannel() {
  const [offered, known] = await Promise.all([languages(), presets()]);
  const { rules } = known.find(({ id }) => id === "quince") ?? known[0];
  const setup = { rules, house_players: [], board_count: 0 };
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
        languageMenu(offered, session.me.language),
      ),
      row(
        segments(t("hosting.listing"), "listed", listings, "public"),
        segments(t("hosting.role"), "role", roles, "channel"),
      ),
      ...ruleFields(setup),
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
  go(`/${role}/${id}`);
  openInvitation(id);
}
