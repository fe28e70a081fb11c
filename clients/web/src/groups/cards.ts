/** Making cards, so that none is lost with a reply. */
import { ApiError } from "@quince/client";
import { api } from "../api/client.ts";
import { t } from "../messages/text.ts";
import { navigate } from "../state/route.ts";
import { me, playerId } from "../state/session.ts";
import { stored } from "../state/storage.ts";
import { messageOf } from "../ui/format.ts";
import { type Group, type Member, MEMBER, pathOf, readRoster, type Roster } from "./model.ts";
import { unprinted } from "./unprinted.ts";

/** As `owner:group:name`, the pupils who were asked for and whose cards have not come. */
const awaited = stored<string[]>("awaited-cards", []);

const keyOf = (...parts: string[]) => [playerId.value, ...parts].join(":");

export const showCards = ({ id }: Group) => navigate(`/group/${id}/cards`);

export function cardsOf({ members }: Roster) {
  return members.flatMap((member) => {
    const card = unprinted.value[keyOf(member.id)];
    return card ? { ...member, card } : [];
  });
}

/** Those who were made, though the reply with their cards was lost. */
export const withoutCards = ({ group, members }: Roster) =>
  members.filter(({ name, managed }) => managed && awaited.value.includes(keyOf(group.id, name)));

export function forgetCards({ members }: Roster) {
  const keys = members.map(({ id }) => keyOf(id));
  unprinted.update((all) =>
    Object.fromEntries(Object.entries(all).filter(([key]) => !keys.includes(key))),
  );
}

function stopAwaiting(group: Group, names: string[]) {
  const keys = names.map((name) => keyOf(group.id, name));
  awaited.update((all) => all.filter((key) => !keys.includes(key)));
}

function keep(owner: string, group: Group, made: { id: string; name: string; card: string }[]) {
  // They have signed out meanwhile, and the next person here must not find the cards.
  if (owner !== playerId.value) return;
  const added = Object.fromEntries(made.map(({ id, card }) => [keyOf(id), card]));
  unprinted.update((all) => ({ ...all, ...added }));
  stopAwaiting(
    group,
    made.map(({ name }) => name),
  );
}

/** After a lost reply, those who were made get new cards, even if the list has been edited since. */
export async function addPupils(group: Group, wanted: string[]) {
  const owner = me().id;
  const isRepeat = wanted.some((name) => awaited.value.includes(keyOf(group.id, name)));
  const roster = isRepeat ? await readRoster(group.id) : { group, members: [] };
  for (const pupil of withoutCards(roster)) await replaceCard(group, pupil);
  const names = wanted.filter((name) => !roster.members.some((each) => each.name === name));
  if (!names.length) return;

  awaited.update((all) => [...new Set([...all, ...names.map((name) => keyOf(group.id, name))])]);
  try {
    const options = { path: pathOf(group), body: { names } };
    keep(owner, group, (await api.create("/v1/groups/{group_id}/members", options)).items);
  } catch (error) {
    if (!(error instanceof ApiError) || error.transient) throw error;
    stopAwaiting(group, names);
    const name = names.find((_, at) => error.values.field === `names.${at}`);
    throw name ? new Error(t("cards.refusedName", { name, why: messageOf(error) })) : error;
  }
}

export async function replaceCard(group: Group, { id, name }: Member) {
  const owner = me().id;
  // The old one may have ended, even if no reply comes.
  unprinted.update((all) => ({ ...all, [keyOf(id)]: "" }));
  const { card } = await api.post(`${MEMBER}/card`, { path: { ...pathOf(group), player_id: id } });
  keep(owner, group, [{ id, name, card }]);
}
