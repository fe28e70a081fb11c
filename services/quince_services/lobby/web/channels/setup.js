/** What a host has chosen in a form of rules, and what that asks of the API. */

import { t } from "../messages/text.js";
import { readBoards, writeBoards } from "../rules/written-boards.js";
import { observable } from "../state/observable.js";
import { showFocusField } from "./focus-field.js";
import { FocusWords } from "./focus-words.js";

/** @typedef {Pick<Channel, "rules" | "house_players" | "boards" | "teams" | "focus_words">} Start */

export class Setup {
  /**
   * @param {Start} start @param {() => Language} language
   * @param {() => Partial<Rules>} [suggested] Rules that hold until the host chooses otherwise.
   */
  constructor(start, language, suggested = () => ({})) {
    this.start = start;
    this.language = language;
    this.suggested = suggested;
    this.words = new FocusWords(start.focus_words ?? [], language);
    this.chosen = observable({
      rules: /** @type {Partial<Rules>} */ ({}),
      housePlayers: start.house_players,
      boards: writeBoards(start.boards ?? []),
      inTeams: start.teams.length > 0,
      teams: start.teams.join("\n") || t("hosting.usualTeams"),
    });
  }

  /** As the form shows them. @returns {Rules} */
  get rules() {
    return { ...this.#rulesAtStart, ...this.suggested(), ...this.chosen.rules };
  }

  /** Dice come in no size 3. A channel that drops its 3×3 boards goes back to 5. @returns {Rules} */
  get #rulesAtStart() {
    const { rules } = this.start;
    return rules.size === 3 ? { ...rules, size: 5 } : rules;
  }

  /** @param {Partial<Rules>} rules */
  choose(rules) {
    this.chosen.rules = { ...this.chosen.rules, ...rules };
  }

  /** The room that the boards have for a focus word. */
  get room() {
    const { min_length, size } = this.rules;
    return { least: min_length, size: this.chosen.boards.trim() ? 6 : size };
  }

  /**
   * Send only what differs from the start, so as to undo nothing that was done since.
   * @template T @param {(changes: object) => Promise<T>} send
   */
  async submit(send) {
    const { start, chosen } = this;
    const words = await this.words.settle(this.room).catch((error) => {
      showFocusField();
      throw error;
    });
    const lines = chosen.teams.split("\n").map((line) => line.trim());
    const teams = chosen.inTeams ? lines.filter(Boolean) : [];
    if (chosen.inTeams && teams.length < 2) throw new Error(t("refusals.one_team"));
    const rules = Object.entries(this.rules).filter(
      ([name, value]) => value !== Reflect.get(this.#rulesAtStart, name),
    );
    try {
      return await send({
        rules: Object.fromEntries(rules),
        boards: ifNew(readBoards(chosen.boards), start.boards ?? []),
        house_players: ifNew(chosen.housePlayers, start.house_players),
        teams: ifNew(teams.length ? teams : null, start.teams.length ? start.teams : null),
        focus_words: ifNew(words, start.focus_words ?? []),
      });
    } catch (error) {
      if (this.words.noteRefusal(error)) showFocusField();
      throw error;
    }
  }
}

/** @template T @param {T} now @param {T} was */
function ifNew(now, was) {
  return JSON.stringify(now) === JSON.stringify(was) ? undefined : now;
}
