/** Who is in a channel, who runs it, and how it is set up. */

import { facts, t } from "../messages/text.js";
import { channelTags } from "../rules/describe.js";
import { h } from "../ui/dom.js";
import { person } from "../ui/person.js";
import { isPlaying, paceBanner } from "./banners.js";

/** @param {import("./channel-state.js").ChannelState} state */
export function roster({ channel, moves }) {
  const { players, round, host_name: host } = channel;
  const most = Math.max(10, ...players.map((seat) => seat.word_count));
  const items = players.map((seat) => {
    const doing = seat.playing
      ? t("play.words", { count: seat.word_count })
      : t("channels.playsNext");
    const total = seat.total_points > 0 && t("channels.total", { count: seat.total_points });
    const line = h("span", "count", facts(round ? doing : t("channels.ready"), total));
    const item = h("li", { key: seat.id }, person(seat), line);
    item.style.setProperty("--share", `${round ? seat.word_count / most : 0}`);
    return item;
  });
  const count = facts(
    t("channels.seated", { count: players.length }),
    host && t("channels.hostedBy", { host }),
  );
  const tags = channelTags(channel).map((tag) => h("li", "tag", tag));
  return h(
    "section",
    { class: "panel", key: "roster", "aria-label": t("channels.players") },
    h("div", "panel-head", h("h2", {}, t("channels.players")), h("span", "count", count)),
    isPlaying(channel) && paceBanner(channel),
    h("ul", "roster", items),
    moves.length > 0 && h("p", "moves hint", moves.join(" ")),
    h("div", "setup", h("h3", "count", t("channels.nextRound")), h("ul", "tags", tags)),
  );
}
