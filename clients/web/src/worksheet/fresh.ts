/** Dealing a board to print. A game that is given up at once has a board and its answers. */
import { api } from "../api/client";
import type { NewGame, Rules } from "../api/types";
import { navigate, visit } from "../state/route";

const GAME_NUMBERS = 1_000_000;

/** By channel: the focus words that no worksheet has held since its list last began. */
const unprinted = new Map<string, string[]>();

/** The rules that show on a worksheet. Dice come in no size 3. */
export const printedRules = ({ size, wrap, min_length, scoring, qu_as_one }: Rules) =>
  ({ size: Math.max(size, 4), wrap, min_length, scoring, qu_as_one }) as NewGame["rules"];

/** With a `channelId` it has that channel's rules, unless given others, and for its host its words. */
export async function openFresh(wanted: Pick<NewGame, "language" | "rules">, channelId?: string) {
  const from = visit.peek();
  const channel = channelId
    ? await api.get("/v1/channels/{channel_id}", { path: { channel_id: channelId }, retry: true })
    : undefined;
  const all = channel?.focus_words ?? [];
  const waiting = all.filter((word) => unprinted.get(channelId ?? "")?.includes(word));
  const words = waiting.length ? waiting : all;
  const body = {
    language: channel?.language ?? wanted.language,
    rules: { ...(wanted.rules ?? (channel && printedRules(channel.rules))), family_safe: true },
    // Either way it is never ranked.
    ...(words.length
      ? { focus_words: words }
      : { number: 1 + Math.floor(Math.random() * GAME_NUMBERS) }),
  };
  const { id, focus_spellings: held } = await api.create("/v1/games", { body });
  await api.post("/v1/games/{game_id}/give-up", { path: { game_id: id }, retry: true });
  if (channelId)
    unprinted.set(
      channelId,
      words.filter((word) => !held.includes(word)),
    );
  const route = channelId ? `/worksheet/channel/${channelId}/game/${id}` : `/worksheet/game/${id}`;
  if (visit.peek() === from) navigate(route, { replace: true });
}
