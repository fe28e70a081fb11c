/** All that a solo game's screen is drawn from, what keeps it true, and what the player can do. */
import { batch, computed, signal as makeSignal } from "@preact/signals";
import { deadlineOf, hasCode } from "@quince/client";
import { api } from "../api/client.ts";
import { noteDealt } from "../api/languages.ts";
import type { Game, GameResults } from "../api/types.ts";
import { wordList, wordsOf } from "../api/words.ts";
import { effectUntil } from "../state/hooks.ts";
import { poll } from "../state/query.ts";
import { currentRoute } from "../state/route.ts";
import { me } from "../state/session.ts";
import { isLeisurely, isPuzzle } from "./games.ts";

/** The server takes words for half a second past the deadline, and only then ends the game. */
const GRACE_MS = 600;
/** Readings of one deadline differ by the network's delay, which must not make the clock stutter. */
const JITTER_MS = 300;

export type GameState = Awaited<ReturnType<typeof followGame>>;

/** Reads a game, and follows it until `signal` aborts. Leaving it pauses it. */
export async function followGame(id: string, signal: AbortSignal) {
  const path = { game_id: id };
  // A pause may be sent after the player has signed out.
  const options = { path, token: me().token, retry: true };
  const list = wordList(path);
  const openedAt = performance.now();
  const [first, language] = await Promise.all([
    api.get("/v1/games/{game_id}", options),
    api.get("/v1/games/{game_id}/language", options),
  ]);
  noteDealt(language);

  /** Its results come when its contest closes, which the contest's own screens watch for. */
  const isSealed = Boolean(first.contest) && first.rules.goal !== "focus";
  const game = makeSignal(first);
  const deadline = makeSignal(deadlineOf(first));
  /** The board is covered from the moment of asking. */
  const pausing = makeSignal(false);
  const results = makeSignal<GameResults | null>(null);
  const failure = makeSignal<unknown>(null);
  /** Playing, paused or finished, as the player sees it. */
  const phase = computed(() =>
    pausing.value && game.value.state === "playing" ? "paused" : game.value.state,
  );

  /** A reply is dropped if a later one has come, or if a command may have overtaken it. */
  let freshFrom = openedAt;
  let commandsOut = 0;
  let lastCommand = Promise.resolve();
  /** A command that is still trying to get through gives way to the next. */
  let wish = new AbortController();

  function adopt(next: Game, askedAt: number) {
    list.adopt(next.words, askedAt);
    const due = deadlineOf(next);
    const steady = Math.abs((due ?? 0) - (deadline.value ?? 0)) < JITTER_MS;
    batch(() => {
      if (next.state !== game.value.state || !steady) deadline.value = due;
      if (next.state !== "playing") pausing.value = false;
      game.value = next;
    });
    // Words that met a pause have waited for this.
    if (next.state !== "paused") void list.send();
  }

  async function read() {
    const askedAt = performance.now();
    try {
      const next = await api.get("/v1/games/{game_id}", { ...options, signal });
      if (commandsOut || askedAt < freshFrom) return;
      freshFrom = askedAt;
      adopt(next, askedAt);
    } catch (error) {
      if (!signal.aborted) failure.value = error;
    }
  }

  /** Commands go in order, but never wait for a read. A page that is closing waits for nothing. */
  function command(action: "pause" | "resume" | "give-up", { atOnce = false } = {}) {
    wish.abort();
    const { signal: current } = (wish = new AbortController());
    async function send() {
      const askedAt = performance.now();
      try {
        const route = `/v1/games/{game_id}/${action}` as const;
        adopt(await api.post(route, { ...options, signal: current, keepalive: true }), askedAt);
      } catch (error) {
        if (!current.aborted && !hasCode(error, "game_over")) failure.value = error;
        if (hasCode(error, "game_over")) setTimeout(() => void read());
      }
      commandsOut--;
      freshFrom = performance.now();
    }
    return (lastCommand = commandsOut++ && !atOnce ? lastCommand.then(send) : send());
  }

  function pause() {
    if (phase.value !== "playing" || isLeisurely(first)) return;
    pausing.value = true;
    void command("pause");
  }

  /** If the pause never got through, the board is back at once. */
  function resume() {
    pausing.value = false;
    return command("resume");
  }

  /** Whatever was asked for last, the clock must not run on with nobody there. */
  function leave(atOnce: boolean) {
    const mayRun = game.value.state === "playing" || commandsOut > 0;
    if (mayRun && !isLeisurely(first)) void command("pause", { atOnce });
  }
  // A screen that opens again, in another language, would not see the pause in time.
  const leaveScreen = () => currentRoute() !== `/game/${id}` && leave(false);
  if (signal.aborted) leaveScreen();
  signal.throwIfAborted();
  signal.addEventListener("abort", leaveScreen);
  addEventListener("pagehide", () => leave(true), { signal });
  document.addEventListener("visibilitychange", () => document.hidden && pause(), { signal });

  adopt(first, openedAt);
  list.stopped.on(() => void read(), signal);
  // Another device may pause, resume or end the game, or enter words.
  let polling = false;
  poll(() => {
    if (results.value || polling || (isSealed && phase.value === "finished")) return;
    polling = true;
    void read().then(() => (polling = false));
  }, signal);

  // Read again when time runs out, or when a rival's count rises.
  effectUntil(signal, () => {
    const { state, rival } = game.value;
    if (state !== "playing") return;
    if (document.hidden) queueMicrotask(pause);
    const left = Math.max((deadline.value ?? Infinity) - performance.now(), 0);
    const due = Math.min(left + GRACE_MS, rival?.next_word_in_ms ?? Infinity);
    const timer = due < Infinity ? setTimeout(() => void read(), due) : undefined;
    return () => clearTimeout(timer);
  });

  // In a puzzle, each word that the server takes changes what is left, and the last one ends it.
  const saved = computed(() => wordsOf(list).filter(({ pending }) => !pending).length);
  effectUntil(signal, () => {
    if (isPuzzle(first) && saved.value > game.peek().words.length) void read();
  });

  const isOver = computed(() => game.value.state === "finished");
  effectUntil(signal, () => {
    if (!isOver.value) return;
    api
      .get("/v1/games/{game_id}/results", {
        ...options,
        retry: !isSealed,
        query: { wait: 5 },
        signal,
      })
      .then(
        (found) => (results.value = found),
        (error: unknown) => isSealed || (failure.value = error),
      );
  });

  return {
    game,
    language,
    list,
    deadline,
    phase,
    results,
    failure,
    /** Whether it was still unfinished when this page opened it. */
    seenOpen: first.state !== "finished",
    read,
    pause,
    resume,
    async giveUp() {
      if (list.unsent) await resume();
      await list.send();
      await command("give-up");
    },
    /** One attempt. If only its reply was lost, the next is not counted again. */
    async hint() {
      const hint = await api.create("/v1/games/{game_id}/hint", { path });
      await read();
      return hint;
    },
  };
}
