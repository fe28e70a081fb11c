/** What a host has chosen in a form of rules, and what that asks of the API. */
import { type Signal, signal } from "@preact/signals";
import type { Channel, Language, Rules, Schema } from "../api/types.ts";
import { t } from "../messages/text.ts";
import { readBoards, writeBoards } from "../rules/written-boards.ts";
import { localTime } from "../state/time.ts";
import { FocusWords, type Limits } from "./focus-words.ts";
import { type GameName, gameOf, GAMES } from "./games.tsx";
import type { Suggestion } from "./kinds.ts";

type Start = Pick<Channel, "rules" | "house_players" | "boards" | "teams" | "focus_words"> &
  Partial<Pick<Channel, "whole_list" | "starts_at">>;
type Changes = Omit<Schema<"ChannelChanges">, "name" | "locked" | "host">;

/** The bounds of a match whose length follows from its words. The server adds rounds if need be. */
const [FEWEST_ROUNDS, MOST_ROUNDS] = [3, 50];

const ifNew = <T>(now: T, was: T) =>
  JSON.stringify(now) === JSON.stringify(was) ? undefined : now;

export class Setup {
  readonly start: Start;
  readonly language: () => Language;
  readonly words: FocusWords;
  readonly chosen = signal<Partial<Rules>>({});
  readonly game: Signal<GameName>;
  readonly housePlayers: Signal<string[]>;
  readonly boards: Signal<string>;
  readonly inTeams: Signal<boolean>;
  readonly teams: Signal<string>;
  readonly chosenWholeList = signal<boolean | undefined>(undefined);
  /** On the host's own clock, as a `datetime-local` field has it. Empty for none. */
  readonly startsAt: Signal<string>;
  readonly #suggests: (hasWords: boolean) => Suggestion;

  constructor(start: Start, language: () => Language, suggests: (hasWords: boolean) => Suggestion) {
    // Dice come in no size 3. A channel that drops its 3×3 boards goes back to 5.
    const size = start.rules.size === 3 ? 5 : start.rules.size;
    this.start = { ...start, rules: { ...start.rules, size } };
    this.language = language;
    this.game = signal(gameOf(start.rules));
    this.#suggests = suggests;
    this.startsAt = signal(localTime(start.starts_at));
    this.words = new FocusWords(start.focus_words ?? [], language);
    this.housePlayers = signal(start.house_players);
    this.boards = signal(writeBoards(start.boards ?? []));
    this.inTeams = signal(start.teams.length > 0);
    this.teams = signal(start.teams.join("\n") || t("hosting.usualTeams"));
  }

  /** As the form shows them. */
  get rules(): Rules {
    const { start, words } = this;
    const game = GAMES[this.game.value];
    const rules = {
      ...start.rules,
      ...this.#suggests(words.given).rules,
      ...(this.game.value !== gameOf(start.rules) && game.suggests),
      ...this.chosen.value,
      ...game.needs,
    };
    const asBefore =
      start.whole_list && rules.size === start.rules.size && !ifNew(words.kept, start.focus_words);
    if (!this.wholeList || asBefore) return rules;
    const needed = words.boardsNeeded(rules.size);
    return { ...rules, rounds: Math.min(Math.max(needed, FEWEST_ROUNDS), MOST_ROUNDS) };
  }

  /** Whether boards are dealt to hold the host's words. */
  get plantsWords() {
    return this.words.given && !this.boards.value.trim();
  }

  /** Whether a match goes on until every word has come up. */
  get wholeList() {
    const usual = this.#suggests(this.words.given).wholeList ?? this.start.whole_list ?? false;
    return this.plantsWords && (this.chosenWholeList.value ?? usual);
  }

  get limits(): Limits {
    const { min_length, size } = this.rules;
    return { least: min_length, size: this.boards.value.trim() ? 6 : size };
  }

  choose(rules: Partial<Rules>) {
    this.chosen.value = { ...this.chosen.value, ...rules };
  }

  /** The props that tie a field to a rule. */
  field<Name extends keyof Rules>(name: Name) {
    const onChange = (value: Rules[Name]) => this.choose({ [name]: value });
    return { name, value: this.rules[name], onChange };
  }

  /** Sends only what differs from the start, so as to undo nothing that was done since. */
  async submit<T>(send: (changes: Changes) => Promise<T>) {
    const { start } = this;
    const words = await this.words.settle(this.limits);
    const lines = this.teams.value.split("\n").map((line) => line.trim());
    const teams = this.inTeams.value ? lines.filter(Boolean) : null;
    if (teams && teams.length < 2) throw new Error(t("refusals.one_team"));
    const rules = Object.entries(this.rules).filter(
      ([name, value]) => value !== start.rules[name as keyof Rules],
    );
    const time = ifNew(this.startsAt.value, localTime(start.starts_at));
    try {
      return await send({
        rules: Object.fromEntries(rules),
        boards: ifNew(readBoards(this.boards.value), start.boards ?? []),
        house_players: ifNew(
          this.housePlayers.value,
          start.house_players,
        ) as Changes["house_players"],
        teams: ifNew(teams, start.teams.length ? start.teams : null),
        focus_words: ifNew(words, start.focus_words ?? []),
        whole_list: ifNew(this.wholeList, start.whole_list ?? false),
        starts_at: time === "" ? null : time && new Date(time).toISOString(),
      });
    } catch (error) {
      this.words.noteRefusal(error);
      throw error;
    }
  }
}
