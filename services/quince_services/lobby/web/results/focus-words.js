/** The host's words that were on the board, and who found them. */

import { listed, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { panel } from "./results-view.js";
import { mySheet } from "./sections.js";

/** More finders than this are counted. Picking the word names them. */
const MOST_NAMED = 3;

/** @type {import("./results-view.js").Section} */
export function focusWords(results, list) {
  const entries = results.solution.filter(({ focus }) => focus);
  if (!entries.length) return null;
  const me = mySheet(results)?.id;

  /** @param {SolutionWord} entry */
  function finders({ found_by }) {
    const names = results.players.filter(({ id }) => found_by.includes(id)).map(({ name }) => name);
    if (names.length > MOST_NAMED) return t("channels.playerCount", { count: names.length });
    return names.length ? listed(names) : t("results.foundByNobody");
  }
  /** @param {string} title @param {SolutionWord[]} words */
  function group(title, words) {
    const items = words.map((entry) => ({ ...entry, note: finders(entry) }));
    return (
      items.length > 0 &&
      h("div", { class: "sheet focus", key: title }, h("h3", {}, title), list(title, items))
    );
  }

  const got = entries.filter(({ found_by }) => (me ? found_by.includes(me) : found_by.length));
  const missed = entries.filter((entry) => !got.includes(entry));
  const [found, all] = [got.length, entries.length];
  return panel(
    t("groups.focus"),
    me ? t("results.youFound", { found, all }) : t("rounds.theyFound", { found, all }),
    group(me ? t("groups.focusYouFound") : t("groups.focusFound"), got),
    group(me ? t("groups.focusYouMissed") : t("groups.focusMissed"), missed),
  );
}
