/** Solo games: what kind each is, what to call it, and how to begin one. */
import { api } from "../api/client.ts";
import type { Game, NewGame } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { navigate, visit } from "../state/route.ts";
import { DAY_MS, todayInUtc } from "../state/time.ts";
import { dateAndTime, writtenDay } from "../ui/format.ts";
import { notifyOf } from "../ui/notices.tsx";

export const isPuzzle = ({ rules }: Game) => rules.hints || rules.goal !== "none";

/** A puzzle with no clock never pauses, so it stays in view on the player's other devices. */
export const isLeisurely = (game: Game) => isPuzzle(game) && !game.rules.round_seconds;

/** Most go by their number, which is how to play them again. */
export function gameTitle({
  contest,
  daily,
  day,
  focus_words,
  number,
  preset,
  rival,
  rules,
}: Game) {
  if (contest) return rules.goal === "focus" ? t("front.homework") : t("front.contestBoard");
  if (rival) return t("solo.against", { name: rival.name });
  if (daily) return t("solo.dailyOf", { day: writtenDay(daily) });
  if (day) return t("puzzle.ofDay", { day: writtenDay(day) });
  if (focus_words.length) return t("practice.board");
  // As text, because it is typed back in and must not be grouped in thousands.
  if (number) return t("solo.numbered", { number: String(number) });
  if (preset === "puzzle") return t("puzzle.puzzle");
  return rules.long_word || rules.density !== "normal" ? t("solo.madeToOrder") : t("solo.written");
}

/** How a game stands, or null. Its points are those of dictionary words, as in every other list. */
export function gameScore({ state, solved, left, points, verified_points }: Game) {
  if (solved) return t("puzzle.solved");
  if (left) return t("puzzle.progress", { found: left.of - left.words, all: left.of });
  if (state !== "finished") return null;
  const count = verified_points ?? points;
  return count === null ? t("solo.finished") : t("results.points", { count });
}

/** When the daily board next changes, on the player's own clock. */
export function nextDaily() {
  const midnight = Date.parse(todayInUtc.value) + DAY_MS;
  const time = dateAndTime(midnight, { weekday: "short", hour: "numeric", minute: "2-digit" });
  return t("solo.nextDaily", { time });
}

export async function startGame(body: NewGame) {
  const from = visit.value;
  const game = await api.create("/v1/games", { body });
  if (visit.value === from) navigate(`/game/${game.id}`);
  // The player has gone elsewhere meanwhile, and the clock must not run without them.
  else if (!isLeisurely(game))
    await api.post("/v1/games/{game_id}/pause", { path: { game_id: game.id } });
}

export const playDaily = () => void startGame({ daily: true }).catch(notifyOf);

export const startPuzzle = (body: NewGame) =>
  startGame({ preset: "puzzle", ...body }).catch(notifyOf);
