/** Who is seated in a channel. */

import { facts, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { person } from "../ui/person.js";

/** @param {Channel} channel */
export function roster({ players, round }) {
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
  const count = h("span", "count", t("channels.seated", { count: players.length }));
  return h(
    "section",
    "panel",
    h("div", "panel-head", h("h2", {}, t("channels.players")), count),
    h("ul", "roster", items),
  );
}
