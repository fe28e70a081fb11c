/** Names that tell the people of a channel apart. */

import type { Channel } from "../api/types.ts";
import { t } from "../messages/text.ts";

export interface Named {
  id: string;
  name: string;
}

const MARK_LENGTH = 3;

/** Those seated, and the host. */
export function peopleOf({ players, host, host_name }: Channel): Named[] {
  const apart = host && host_name && !players.some(({ id }) => id === host);
  return apart ? [...players, { id: host, name: host_name }] : players;
}

/** Namesakes get a mark from their id. Unlike a number, it is the same on every screen and in every round, whoever comes or goes. */
export function tellApart(crowd: Named[]): <T extends Named>(person: T) => T {
  const plain = (name: string) => name.normalize("NFKC").toLowerCase();
  const bearers: Map<string, Set<string>> = new Map();
  for (const { id, name } of crowd) {
    bearers.set(plain(name), (bearers.get(plain(name)) ?? new Set()).add(id));
  }
  return (person) => {
    const { id, name } = person;
    if ((bearers.get(plain(name))?.size ?? 0) < 2) return person;
    return { ...person, name: t("channels.namesake", { name, mark: id.slice(-MARK_LENGTH) }) };
  };
}

export function withNamesApart<C extends Channel>(channel: C): C {
  const people = peopleOf(channel);
  const apart = tellApart(people);
  const host = people.find(({ id }) => id === channel.host);
  return {
    ...channel,
    players: channel.players.map(apart),
    host_name: host ? apart(host).name : null,
  };
}
