/** Who is seated in a channel. */

import { fill, h, setText } from "../ui/dom.js";
import { plural } from "../ui/format.js";
import { person } from "../ui/person.js";

export class Roster {
  #count = h("span", "count");
  #list = h("ul", "roster");
  element = h(
    "section",
    "panel",
    h("div", "panel-head", h("h2", {}, "Players"), this.#count),
    this.#list,
  );

  /** @param {Channel} channel */
  show({ players, round }) {
    setText(this.#count, `${players.length} seated`);
    const most = Math.max(10, ...players.map((seat) => seat.word_count));
    const items = players.map((seat) => {
      const doing = seat.playing ? plural(seat.word_count, "word") : "plays next round";
      const facts = [
        round ? doing : "ready",
        seat.total_points > 0 && `${seat.total_points} in total`,
      ];
      const item = h("li", {}, person(seat), h("span", "count", facts.filter(Boolean).join(" · ")));
      item.style.setProperty("--share", `${round ? seat.word_count / most : 0}`);
      return item;
    });
    fill(this.#list, items);
  }
}
