/**
 * What changed in a channel, in words. It comes from comparing two pictures, so a page that was
 * offline hears of it too.
 */

import { session } from "../api/session.js";
import { t } from "../messages/text.js";
import { ruleChanges } from "../rules/describe.js";
import { peopleOf, tellApart, withNamesApart } from "./names.js";

/** @param {Channel} channel */
export function hostName({ host_name }) {
  return host_name ?? t("news.someHost");
}

/** What the host did, and who has a new name. @param {Channel} before @param {Channel} after */
export function changesBetween(before, after) {
  const host = hostName(withNamesApart(after));
  const rules = ruleChanges(before.rules, after.rules);
  const count = after.house_players.length;
  return [
    before.host !== after.host &&
      after.host &&
      (after.host === session.player?.id ? t("news.youHost") : t("news.host", { host })),
    before.name !== after.name && t("news.name", { host, name: after.name }),
    before.locked !== after.locked &&
      (after.locked ? t("news.locked", { host }) : t("news.unlocked", { host })),
    `${before.house_players}` !== `${after.house_players}` &&
      (count ? t("news.housePlayers", { host, count }) : t("news.noHousePlayers", { host })),
    rules.length > 0 && t("news.rules", { host, rules }),
    waitChange(before.rules, after.rules, host),
    ...renamings(before, after),
  ].filter((line) => typeof line === "string");
}

/** The changes that two pictures do not show. @param {string[]} changes @param {Channel} channel */
export function changesNamed(changes, channel) {
  const host = hostName(channel);
  return [
    changes.includes("totals") && t("news.totals", { host }),
    changes.includes("boards") && t("news.boards", { host }),
  ].filter((line) => typeof line === "string");
}

/** Who came or went. @param {Channel} before @param {Channel} after @param {string} [reason] */
export function movesBetween(before, after, reason) {
  const apart = tellApart([...peopleOf(before), ...peopleOf(after)]);
  /** @param {Channel} one @param {Channel} other */
  const onlyIn = (one, other) => {
    const ids = new Set(other.players.map(({ id }) => id));
    return one.players.filter(({ id }) => !ids.has(id)).map((seat) => apart(seat).name);
  };
  return [
    ...onlyIn(before, after).map((name) =>
      reason === "removed"
        ? t("news.removed", { host: hostName(withNamesApart(after)), name })
        : t("news.left", { name }),
    ),
    ...onlyIn(after, before).map((name) => t("news.joined", { name })),
  ];
}

/** @param {Rules} before @param {Rules} after @param {string} host */
function waitChange(before, after, host) {
  const waits = /** @type {const} */ (["review_seconds", "start_seconds"]);
  const wait = waits.find((each) => before[each] !== after[each]);
  if (!wait) return false;
  const seconds = after[wait];
  return seconds === null ? t("news.held", { host }) : t("news.wait", { host, count: seconds });
}

/** @param {Channel} before @param {Channel} after */
function renamings(before, after) {
  const names = new Map(peopleOf(before).map(({ id, name }) => [id, name]));
  const [wasApart, apart] = [tellApart(peopleOf(before)), tellApart(peopleOf(after))];
  return peopleOf(after).map((person) => {
    const name = names.get(person.id) ?? person.name;
    const was = wasApart({ ...person, name }).name;
    return name !== person.name && t("news.renamed", { was, name: apart(person).name });
  });
}
