/** Groups and contests as the API has them, and the questions that several screens ask. */
import { api } from "../api/client.ts";
import type { Schema } from "../api/types.ts";
import { locale, type MessageKey, t } from "../messages/text.ts";

export type Group = Schema<"Group">;
export type Member = Schema<"Member">;
export type Contest = Schema<"Contest">;

export interface Roster {
  group: Group;
  /** By name. */
  members: Member[];
}

/** A roster on screen. `reload` reads it again, after a change. */
export type Shown = Roster & { reload: () => void };

export const MEMBER = "/v1/groups/{group_id}/members/{player_id}";
export const GROUP_KINDS: Record<string, MessageKey> = {
  friends: "group.friends",
  class: "group.class",
  club: "group.club",
};

export const pathOf = ({ id }: Group) => ({ group_id: id });
export const isOwner = ({ role }: Group | Member) => role === "owner";
export const isHomework = ({ rules }: Contest) => rules.goal === "focus";

/** The server names the board that a new group of friends is given, in English. */
export const nameOf = ({ name }: Contest) =>
  name === "Daily board" ? t("contests.dailyName") : name;

export const kindOf = ({ kind }: Group) => t(GROUP_KINDS[kind] ?? "group.club");

/** Those whom a contest waits for: in a class, not its teachers. */
export const contestants = ({ group, members }: Roster) =>
  members.filter((member) => group.kind !== "class" || !isOwner(member));

export async function readRoster(id: string, signal?: AbortSignal): Promise<Roster> {
  const options = { path: { group_id: id }, signal };
  const [group, { items }] = await Promise.all([
    api.get("/v1/groups/{group_id}", options),
    api.get("/v1/groups/{group_id}/members", options),
  ]);
  const { compare } = new Intl.Collator(locale(), { numeric: true });
  return { group, members: items.sort((a, b) => compare(a.name, b.name)) };
}
