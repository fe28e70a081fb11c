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

/** What the host did. @param {Channel} before @param {Channel} after */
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
    `${before.teams}` !== `${after.teams}` &&
      (after.teams.length
        ? t("news.teams", { host, teams: after.teams })
        : t("news.noTeams", { host })),
  ].filter((line) => typeof line === "string");
}

/**
 * The changes that two pictures do not show. Only the server knows whether a former name may be said.
 * @param {Partial<Schema<"ChannelChanged">> | undefined} event Its data. @param {Channel} channel
 */
export function changesNamed(event, channel) {
  const { changes = [], player, was } = event ?? {};
  const host = hostName(channel);
  const others = peopleOf(channel).filter(({ id }) => id !== player?.id);
  const name = player ? tellApart([...others, player])(player).name : "";
  const moved = player?.id === session.player?.id ? t("news.youMoved") : t("news.moved", { name });
  return [
    changes.includes("totals") && t("news.totals", { host }),
    changes.includes("boards") && t("news.boards", { host }),
    changes.includes("focus_words") && t("news.focusWords", { host }),
    changes.includes("player_team") && moved,
    changes.includes("player_name") &&
      (was ? t("news.renamed", { was, name }) : t("news.named", { name })),
  ].filter((line) => typeof line === "string");
}

/**
 * Whether what was said so far may hold a name that the host has taken off the screens.
 * @param {Channel} before @param {Channel} after @param {{reason?: string, changes?: string[], was?: string | null}} [event]
 */
export function withdrawsName(before, after, event) {
  if (event)
    return (
      event.reason === "removed" || Boolean(event.changes?.includes("player_name") && !event.was)
    );
  const names = new Map(after.players.map(({ id, name }) => [id, name]));
  return before.players.some(({ id, name }) => names.get(id) !== name);
}

/** Who came or went. @param {Channel} before @param {Channel} after @param {string} [reason] */
export function movesBetween(before, after, reason) {
  const apart = tellApart([...peopleOf(before), ...peopleOf(after)]);
  /** @param {Channel} one @param {Channel} other */
  const onlyIn = (one, other) => {
    const ids = new Set(other.players.map(({ id }) => id));
    return one.players.filter(({ id }) => !ids.has(id)).map((seat) => apart(seat).name);
  };
  const gone = onlyIn(before, after).map((name) => {
    if (reason === "removed") return t("news.removed", { host: hostName(withNamesApart(after)) });
    // A page that missed the event cannot tell that it was no removal.
    return reason ? t("news.left", { name }) : t("news.someoneLeft");
  });
  return [...new Set(gone), ...onlyIn(after, before).map((name) => t("news.joined", { name }))];
}

/** @param {Rules} before @param {Rules} after @param {string} host */
function waitChange(before, after, host) {
  const waits = /** @type {const} */ (["review_seconds", "start_seconds"]);
  const wait = waits.find((each) => before[each] !== after[each]);
  if (!wait) return false;
  const seconds = after[wait];
  return seconds === null ? t("news.held", { host }) : t("news.wait", { host, count: seconds });
}
