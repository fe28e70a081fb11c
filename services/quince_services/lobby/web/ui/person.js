import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { h } from "./dom.js";

/** A player's name, with what marks them out. @param {{id: string, name: string, bot: boolean}} player */
export function person({ id, name, bot }) {
  const tag = id === session.player?.id ? t("shell.you") : bot && t("shell.bot");
  return h("span", "person", h("bdi", {}, name), tag && [" ", h("span", "tag", tag)]);
}
