/**
 * What changed in a channel, in words. It comes from comparing two pictures, so a page that was
 * offline hears of it too.
 */

import type { Channel, Rules, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { ruleChanges } from "../rules/describe.ts";
import { playerId } from "../state/session.ts";
import { weekdayAndTime } from "../ui/format.ts";
import { peopleOf, tellApart, withNamesApart } from "./names.ts";

export function hostName({ host_name }: Channel) {
  return host_name ?? t("news.someHost");
}

/** What the host did. */
export function changesBetween(before: Channel, after: Channel) {
  const host = hostName(withNamesApart(after));
  const rules = ruleChanges(before.rules, after.rules);
  const count = after.house_players.length;
  return [
    before.host !== after.host &&
      after.host &&
      (after.host === playerId.value ? t("news.youHost") : t("news.host", { host })),
    before.name !== after.name && t("news.name", { host, name: after.name }),
    before.locked !== after.locked &&
      (after.locked ? t("news.locked", { host }) : t("news.unlocked", { host })),
    before.house_players.join() !== after.house_players.join() &&
      (count ? t("news.housePlayers", { host, count }) : t("news.noHousePlayers", { host })),
    rules.length > 0 && t("news.rules", { host, rules }),
    waitChange(before.rules, after.rules, host),
    before.teams.join() !== after.teams.join() &&
      (after.teams.length
        ? t("news.teams", { host, teams: after.teams })
        : t("news.noTeams", { host })),
  ].filter((line) => typeof line === "string");
}

/** The changes that two pictures do not show. A name that the host took away is never said. */
export function changesNamed(
  event: Partial<Schema<"ChannelChanged">> | undefined,
  before: Channel,
  channel: Channel,
) {
  const { changes = [], player, by_host } = event ?? {};
  const known = peopleOf(before).find(({ id }) => id === player?.id)?.name;
  const was = !by_host && known !== player?.name && known;
  const host = hostName(channel);
  const others = peopleOf(channel).filter(({ id }) => id !== player?.id);
  const name = player ? tellApart([...others, player])(player).name : "";
  const moved = player?.id === playerId.value ? t("news.youMoved") : t("news.moved", { name });
  return [
    changes.includes("totals") && t("news.totals", { host }),
    changes.includes("boards") && t("news.boards", { host }),
    changes.includes("focus_words") && t("news.focusWords", { host }),
    changes.includes("starts_at") &&
      (channel.starts_at
        ? t("hosting.planned", { time: weekdayAndTime(channel.starts_at) })
        : t("news.unplanned")),
    changes.includes("player_team") && moved,
    changes.includes("player_name") &&
      (was ? t("news.renamed", { was, name }) : t("news.named", { name })),
  ].filter((line) => typeof line === "string");
}

/** Of a player who had a seat, or of one who had left. */
export const isRemoval = (event: { reason?: string; changes?: string[] }) =>
  event.reason === "removed" || Boolean(event.changes?.includes("player_removed"));

/** Whether what was said so far may hold a name that the host has taken off the screens. */
export function withdrawsName(
  before: Channel,
  after: Channel,
  event?: { reason?: string; changes?: string[]; by_host?: boolean },
) {
  if (event)
    return isRemoval(event) || Boolean(event.changes?.includes("player_name") && event.by_host);
  const names = new Map(after.players.map(({ id, name }) => [id, name]));
  return before.players.some(({ id, name }) => names.get(id) !== name);
}

/** Who came or went. */
export function movesBetween(before: Channel, after: Channel, reason?: string) {
  const apart = tellApart([...peopleOf(before), ...peopleOf(after)]);
  const onlyIn = (one: Channel, other: Channel) => {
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

function waitChange(before: Rules, after: Rules, host: string) {
  const waits = ["review_seconds", "start_seconds"] as const;
  const wait = waits.find((each) => before[each] !== after[each]);
  if (!wait) return false;
  const seconds = after[wait];
  return seconds === null ? t("news.held", { host }) : t("news.wait", { host, count: seconds });
}
