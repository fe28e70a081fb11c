/** The host's say on a word, and the words that score nothing for a team's or a host's reason. */

import { listed, t } from "../messages/text.js";
import { h } from "../ui/dom.js";
import { button } from "../ui/icons.js";
import { announce, notifyOf } from "../ui/notices.js";
import { panel } from "./results-view.js";
import { wordsWithStatus } from "./sections.js";

/** @typedef {import("./results-view.js").Section} Section */

/** The host's ruling on a word, if there is one. @param {Results} results @param {string} word */
export function rulingOn({ rulings }, word) {
  return Object.hasOwn(rulings, word) ? rulings[word] : undefined;
}

/**
 * Null for a word that nobody entered.
 * @param {Results} results @param {string} word
 * @param {import("../api/round-results.js").RoundResults} review
 */
export function rulingButtons(results, word, review) {
  if (!results.players.some(({ words }) => words.some((each) => each.word === word))) return null;
  const ruled = rulingOn(results, word);
  /** @param {boolean} accept */
  function rule(accept) {
    const done = accept ? t("groups.allowed", { word }) : t("groups.struckWord", { word });
    review.rule(word, accept).then(() => announce(done), notifyOf);
  }
  const known = results.solution.some((each) => each.word === word);
  // A known word counts unless it is struck, so one button does both, and keeps the focus.
  const buttons = known
    ? h(
        "button",
        { type: "button", class: "button small", onclick: () => rule(ruled === false) },
        ruled === false ? t("groups.restore") : t("groups.strike"),
      )
    : [
        button(t("groups.allow"), () => rule(true), { look: "small", pressed: ruled === true }),
        button(t("groups.strike"), () => rule(false), { look: "small", pressed: ruled === false }),
      ];
  const label = t("groups.yourRuling", { word });
  return h("div", { class: "actions", role: "group", "aria-label": label }, buttons);
}

/** @param {string} status @param {() => string[]} wording Its title and why. @returns {Section} */
function explained(status, wording) {
  return ({ players }, list) => {
    const words = wordsWithStatus(players, status);
    if (!words.length) return null;
    const [title, why] = wording();
    const items = words.map((word) => ({ ...word, note: listed(word.names) }));
    return panel(title, "", list(title, items), h("p", "hint", why));
  };
}

export const struckWords = explained("struck", () => [t("groups.struck"), t("groups.struckWhy")]);

export const teammateWords = explained("teammate", () => [
  t("groups.teammate"),
  t("groups.teammateWhy"),
]);
