import type { Client } from "./client.ts";
import { Emitter } from "./emitter.ts";
import { ApiError, hasCode } from "./errors.ts";
import { retry } from "./retry.ts";
import type { Schema } from "./types.ts";
import {
  newEntry,
  queueName,
  storedEntries,
  type Change,
  type Entry,
  type NewWord,
  type Store,
  type Target,
} from "./word-storage.ts";

const BATCH = 100;

type Word = Schema<"Word">;
export type ListedWord = Word & { pending?: boolean };
export type Sender = Pick<Schema<"PlayerWithToken">, "id" | "token">;

/** Changes that the server will never take, as when the round closed first. */
export interface Undelivered {
  target: Target;
  /** Words that were entered, and do not count. */
  lost: string[];
  /** Words that were taken back, and still count. */
  kept: string[];
}

/** One player's words in one round. A change shows at once, and is sent until it is answered. */
export class WordList {
  /** `words` or `unsent` has changed. */
  readonly changed = new Emitter();
  readonly accepted = new Emitter<string>();
  readonly refused = new Emitter<Schema<"Verdict">>();
  readonly undelivered = new Emitter<Undelivered>();
  /** The game turns out to be paused or over. After a pause, call `send()`. */
  readonly stopped = new Emitter();

  /** In the order of entry. It is a new array after each change. */
  words: ListedWord[] = [];
  readonly target: Target;
  player: Sender;

  readonly #client: Client;
  readonly #store: Store;
  readonly #name: string;
  /** What the server last listed, what it has acknowledged since, and what it has yet to answer. */
  #listed: Word[] = [];
  #acknowledged: (Change & { at: number })[] = [];
  #queue: Entry[] = [];
  /** Entries made here. Others are from an earlier page or another tab, which may send them too. */
  readonly #own = new WeakSet<Entry>();
  #sending: Promise<void> | null = null;

  constructor(client: Client, store: Store, player: Sender, target: Target) {
    this.#client = client;
    this.#store = store;
    this.#name = queueName(player.id, target);
    this.player = player;
    this.target = target;
    this.#mergeStored();
  }

  /** How many changes the server has yet to answer. */
  get unsent(): number {
    return this.#queue.length;
  }

  /**
   * Take the server's list, which may hold words from another device. `askedAt` is when it was
   * asked for, by `performance.now()`: what was acknowledged later may not be in it.
   */
  adopt(words: Word[], askedAt: number): void {
    this.#listed = words;
    this.#acknowledged = this.#acknowledged.filter((change) => change.at >= askedAt);
    this.#publish();
  }

  add({ word, display, path }: NewWord): void {
    this.#enqueue({ word, display, path });
  }

  remove(word: string): void {
    this.#enqueue({ word, path: null, remove: true });
  }

  /** Resolves once nothing more can be sent. */
  send(): Promise<void> {
    this.#mergeStored();
    if (!this.unsent) return Promise.resolve();
    return (this.#sending ??= this.#drain());
  }

  /** Forget the unsent changes. */
  discard(): void {
    this.#mergeStored();
    this.#dequeue(this.#queue);
  }

  #enqueue(change: Change): void {
    const entry = newEntry(this.#name, change, this.#queue);
    this.#own.add(entry);
    this.#queue = [...this.#queue, entry];
    this.#store.set(entry.key, [change]);
    this.#publish();
    void this.send();
  }

  #dequeue(entries: Entry[]): void {
    this.#queue = this.#queue.filter((entry) => !entries.includes(entry));
    const waiting = new Set(this.#queue.map(({ key }) => key));
    for (const { key } of entries) if (!waiting.has(key)) this.#store.delete(key);
    this.#publish();
  }

  /** Take on what other tabs have stored, and let go of what they have delivered. */
  #mergeStored(): void {
    const stored = storedEntries(this.#store, this.#name);
    const storedKeys = new Set(stored.map(({ key }) => key));
    const knownKeys = new Set(this.#queue.map(({ key }) => key));
    const added = stored.filter(({ key }) => !knownKeys.has(key));
    const gone = this.#queue.filter((entry) => !this.#own.has(entry) && !storedKeys.has(entry.key));
    if (!added.length && !gone.length) return;
    for (const { change } of gone) this.#acknowledge(change);
    this.#queue = [...this.#queue, ...added].sort((a, b) => a.order - b.order);
    this.#dequeue(gone);
  }

  async #drain(): Promise<void> {
    try {
      while (this.unsent) {
        let batch: Entry[] = [];
        try {
          await retry(() => this.#deliver((batch = this.#nextBatch())));
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
          if (hasCode(error, "game_paused", "game_over")) this.stopped.emit();
          if (hasCode(error, "game_paused")) return;
          if (hasCode(error, "round_closed", "game_over")) batch = this.#queue;
          await this.#giveUpOn(batch, error);
        }
        this.#dequeue(batch);
      }
    } finally {
      this.#sending = null;
    }
  }

  /** Words to add, or one to remove. */
  #nextBatch(): Entry[] {
    this.#mergeStored();
    const removal = this.#queue.findIndex(({ change }) => change.remove);
    return this.#queue.slice(0, Math.min(removal < 0 ? BATCH : removal || 1, BATCH));
  }

  async #deliver(batch: Entry[]): Promise<void> {
    const changes = batch.map(({ change }) => change);
    const [first] = changes;
    if (!first) return;
    if (first.remove) {
      await this.#deleteWord(first.word);
      this.#acknowledge(first);
      return;
    }
    const { verdicts } = await this.#postWords(changes.map(spelled));
    verdicts.forEach((verdict, place) => {
      const change = changes[place];
      // A duplicate is our own word, sent again after a lost reply.
      if (change && ["accepted", "duplicate"].includes(verdict.verdict)) {
        this.#acknowledge(change);
        this.accepted.emit(change.word);
      } else this.refused.emit(verdict);
    });
  }

  async #giveUpOn(batch: Entry[], error: ApiError): Promise<void> {
    // Only the last change to a word says what the player wanted.
    const last = new Map(this.#queue.map(({ change }) => [change.word, change]));
    const wanted = batch.map(({ change }) => change).filter((each) => last.get(each.word) === each);
    if (hasCode(error, "too_complex")) {
      for (const each of wanted)
        this.refused.emit({
          word: each.word,
          display: spelled(each),
          verdict: "too_complex",
          path: null,
        });
      return;
    }
    let held: { word: string }[] = wordsAfter([...this.#listed, ...this.#acknowledged]);
    if (hasCode(error, "round_closed", "game_over")) {
      // Perhaps only the reply was lost.
      held = (await this.#getFinalWords().catch(() => null)) ?? held;
    }
    const isHeld = ({ word }: Change) => held.some((each) => each.word === word);
    const lost = wanted.filter((each) => !each.remove && !isHeld(each)).map(spelled);
    const kept = wanted.filter((each) => each.remove && isHeld(each)).map(({ word }) => word);
    if (lost.length || kept.length) this.undelivered.emit({ target: this.target, lost, kept });
  }

  #acknowledge(change: Change): void {
    this.#acknowledged.push({ ...change, at: performance.now() });
  }

  #publish(): void {
    const pending = this.#queue.map(({ change }) => ({ ...change, pending: true }));
    this.words = wordsAfter([...this.#listed, ...this.#acknowledged, ...pending]);
    this.changed.emit();
  }

  #postWords(words: string[]) {
    const { target: path } = this;
    const options = { body: { words }, token: this.player.token };
    return "game_id" in path
      ? this.#client.post("/v1/games/{game_id}/words", { path, ...options })
      : this.#client.post("/v1/channels/{channel_id}/rounds/{number}/words", { path, ...options });
  }

  #deleteWord(word: string) {
    const path = { ...this.target, word };
    const { token } = this.player;
    return "game_id" in path
      ? this.#client.delete("/v1/games/{game_id}/words/{word}", { path, token })
      : this.#client.delete("/v1/channels/{channel_id}/rounds/{number}/words/{word}", {
          path,
          token,
        });
  }

  async #getFinalWords() {
    const { target: path } = this;
    const options = { token: this.player.token, retry: true };
    // Not a game's results, which a contest keeps back.
    if ("game_id" in path) {
      return (await this.#client.get("/v1/games/{game_id}", { path, ...options })).words;
    }
    const route = "/v1/channels/{channel_id}/rounds/{number}/results";
    const { players } = await this.#client.get(route, { path, ...options });
    return players.find(({ id }) => id === this.player.id)?.words;
  }
}

const spelled = ({ word, display }: NewWord) => display ?? word;

/** A word that is entered again keeps its first spelling, as it does on the server. */
function wordsAfter(changes: (Change & { pending?: boolean })[]): ListedWord[] {
  const words = new Map<string, ListedWord>();
  for (const change of changes) {
    if (change.remove) words.delete(change.word);
    else words.set(change.word, { ...change, display: spelled(words.get(change.word) ?? change) });
  }
  return [...words.values()];
}
