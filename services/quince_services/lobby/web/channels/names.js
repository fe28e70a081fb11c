/** Names that tell the people of a channel apart. */

import { t } from "../messages/text.js";

/** @typedef {{id: string, name: string}} Named */

const MARK_LENGTH = 3;

/** Those seated, and the host. @param {Channel} channel @returns {Named[]} */
export function peopleOf({ players, host, host_name }) {
  const apart = host && host_name && !players.some(({ id }) => id === host);
  return apart ? [...players, { id: host, name: host_name }] : players;
}

/**
 * Namesakes get a mark from their id. Unlike a number, it is the same on every screen and in every
 * round, whoever comes or goes.
 * @param {Named[]} crowd
 * @returns {<T extends Named>(person: T) => T}
 */
export function tellApart(crowd) {
  const plain = (/** @type {string} */ name) => name.normalize("NFKC").toLowerCase();
  /** @type {Map<string, Set<string>>} */
  const bearers = new Map();
  for (const { id, name } of crowd) {
    bearers.set(plain(name), (bearers.get(plain(name)) ?? new Set()).add(id));
  }
  return (person) => {
    const { id, name } = person;
    if ((bearers.get(plain(name))?.size ?? 0) < 2) return person;
    return { ...person, name: t("channels.namesake", { name, mark: id.slice(-MARK_LENGTH) }) };
  };
}

/** @template {Channel} C @param {C} channel @returns {C} */
export function withNamesApart(channel) {
  const people = peopleOf(channel);
  const apart = tellApart(people);
  const host = people.find(({ id }) => id === channel.host);
  return {
    ...channel,
    players: channel.players.map(apart),
    host_name: host ? apart(host).name : null,
  };
}
