/** The results of a round that was played at several tables, one table at a time. */

import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { h } from "../ui/dom.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";
import { ranking } from "./standings.js";

/** @typedef {import("./results-view.js").Section} Section */

/** @param {Results} results */
export function tablesOf({ players }) {
  return [...new Set(players.flatMap(({ table }) => table ?? []))].sort((a, b) => a - b);
}

/** Which table is in view: the player's own, until they pick another. */
export class TableChoice {
  #state = observable({ picked: 0 });

  /** @param {Results} results */
  #number(results) {
    const tables = tablesOf(results);
    const { picked } = this.#state;
    return tables.includes(picked) ? picked : (mySheet(results)?.table ?? tables[0]);
  }

  /** @param {Results} results @returns {Results} */
  #narrow(results) {
    if (tablesOf(results).length < 2) return results;
    const number = this.#number(results);
    const players = results.players.filter(({ table }) => table === number);
    const here = new Set(players.map(({ id }) => id));
    const questionable = results.questionable.filter(({ player }) => here.has(player));
    return { ...results, players, questionable };
  }

  /** The section, for the table in view alone. @param {Section} section @returns {Section} */
  only(section) {
    return (results, list) => section(this.#narrow(results), list);
  }

  /** Who sat there, with their ranks in the whole round. @type {Section} */
  section = (results) => {
    const tables = tablesOf(results);
    if (tables.length < 2) return null;
    const shown = this.#number(results);
    const own = mySheet(results)?.table;
    const options = tables.map((number) =>
      h(
        "option",
        { key: number, value: number, selected: number === shown },
        number === own ? t("groups.ownTable", { number }) : t("groups.table", { number }),
      ),
    );
    /** @param {{target: HTMLSelectElement}} event */
    const onchange = ({ target }) => (this.#state.picked = Number(target.value));
    return panel(
      t("groups.tables"),
      t("groups.tablesHint"),
      h("select", { class: "picker", "aria-label": t("groups.pickTable"), onchange }, options),
      ranking(this.#narrow(results), t("groups.atTable")),
    );
  };
}
