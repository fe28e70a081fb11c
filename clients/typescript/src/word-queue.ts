import type { Client } from "./client.ts";
import { Emitter } from "./emitter.ts";
import { WordList, type Sender, type Undelivered } from "./word-list.ts";
import { queueName, storedTargets, type Store, type Target } from "./word-storage.ts";

const NO_STORE: Store = { keys: () => [], get: () => null, set() {}, delete() {} };

/** The word lists of every round and game. With a store, unsent words outlive the program. */
export class WordQueue {
  /** Of any list. */
  readonly undelivered = new Emitter<Undelivered>();

  readonly #client: Client;
  readonly #store: Store;
  readonly #lists = new Map<string, WordList>();

  constructor(client: Client, store = NO_STORE) {
    this.#client = client;
    this.#store = store;
  }

  /** The same list each time, for the same player and target. */
  list(player: Sender, target: Target): WordList {
    const name = queueName(player.id, target);
    let list = this.#lists.get(name);
    if (!list) {
      list = new WordList(this.#client, this.#store, player, target);
      list.undelivered.on((words) => {
        if (this.#lists.has(name)) this.undelivered.emit(words);
      });
      this.#lists.set(name, list);
    }
    // They may have signed in again, with another token.
    list.player = player;
    return list;
  }

  /** Send a player's unsent words, with those that an earlier page or another tab has left. */
  async sendAll(player: Sender): Promise<void> {
    await Promise.all(this.#listsOf(player).map((list) => list.send()));
  }

  anyUnsent(player: Sender): boolean {
    const stored = storedTargets(this.#store, player.id);
    return stored.length > 0 || this.#listsOf(player).some((list) => list.unsent);
  }

  /** Forget every list and its unsent words, as when the player signs out. */
  clear(): void {
    for (const list of this.#lists.values()) list.discard();
    this.#lists.clear();
  }

  #listsOf(player: Sender): WordList[] {
    for (const target of storedTargets(this.#store, player.id)) this.list(player, target);
    return [...this.#lists.values()].filter((list) => list.player.id === player.id);
  }
}
