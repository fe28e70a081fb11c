/** Short names for the contract's schemas. */
import type { Schema } from "@quince/client";

export type { LiveChannel, Schema } from "@quince/client";

export type Board = Schema<"Board">;
export type Challenge = Schema<"Challenge">;
export type Channel = Schema<"Channel">;
export type ChannelSummary = Schema<"ChannelSummary">;
export type Game = Schema<"Game">;
export type GameResults = Schema<"GameResults">;
export type Hint = Schema<"Hint">;
export type Language = Schema<"Language">;
export type Left = Schema<"Left">;
export type NewGame = Schema<"NewGame">;
export type PuzzleDay = Schema<"PuzzleDay">;
export type Questionable = Schema<"Questionable">;
export type Round = Schema<"Round">;
export type RuleChanges = Schema<"RuleChanges">;
export type Rules = Schema<"Rules">;
export type ScoredWord = Schema<"ScoredWord">;
export type Seat = Schema<"Seat">;
export type Sheet = Schema<"Sheet">;
export type SolutionWord = Schema<"SolutionWord">;
export type TakenWord = Schema<"TakenWord">;
export type Verdict = Schema<"Verdict">;
export type Word = Schema<"Word">;
export type Player = Schema<"PlayerWithToken">;
/** The cells of a word, in order. */
export type Path = SolutionWord["path"];
/** What the results of a round and of a game have in common. */
export type Results = Omit<Schema<"Results">, "round">;
