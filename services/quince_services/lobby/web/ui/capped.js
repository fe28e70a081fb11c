/** A long list, cut to its top and the player's own place until they ask for all of it. */

import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { observable } from "../state/observable.js";
import { h } from "./dom.js";
import { view, widget } from "./view.js";

/**
 * For use within a view.
 * @template {{id: string}} T
 * @param {string} key @param {T[]} people @param {(shown: T[]) => import("./dom.js").Child} render
 * @param {number} [most] How many are shown at first. A list that is little longer is left whole.
 */
export function capped(key, people, render, most = 10) {
  if (people.length <= most * 1.5) return render(people);
  return widget(key, { people, render }, (signal, props) => {
    const state = observable({ whole: false });
    return view(() => {
      const shown = props.people.filter(
        ({ id }, at) => state.whole || at < most || id === session.player?.id,
      );
      const onclick = () => (state.whole = !state.whole);
      const toggle = h(
        "button",
        { type: "button", class: "button small", key: "toggle", onclick },
        state.whole ? t("groups.showFewer") : t("groups.showAll", { count: props.people.length }),
      );
      return h("div", "capped", props.render(shown), toggle);
    }, signal);
  });
}
