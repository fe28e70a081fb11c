// Short names for the types in openapi.d.ts, which `npm run types` writes from the contract.

/** A reply may gain fields, but reading one that the contract does not name is a mistake. */
type Named<T> = T extends (infer Item)[]
  ? Named<Item>[]
  : T extends object
    ? string extends keyof T
      ? unknown extends T[string & keyof T]
        ? { [Key in keyof T as string extends Key ? never : Key]: Named<T[Key]> }
        : T
      : T
    : T;
type Schemas = import("./openapi.js").components["schemas"];
type Schema<Name extends keyof Schemas> = Named<Schemas[Name]>;

type Board = Schema<"Board">;
type Challenge = Schema<"Challenge">;
type Channel = Schema<"Channel">;
type ChannelSummary = Schema<"ChannelSummary">;
type Definition = Schema<"Definition">;
type Game = Schema<"Game">;
type GameResults = Schema<"GameResults">;
type HighScore = Schema<"HighScore">;
type Hint = Schema<"Hint">;
type Language = Schema<"Language">;
type Left = Schema<"Left">;
type Missed = Schema<"Missed">;
type Person = Schema<"Person">;
type Preset = Schema<"Preset">;
type PuzzleDay = Schema<"PuzzleDay">;
type PuzzleRecord = Schema<"Calendar">;
type Questionable = Schema<"Questionable">;
type Round = Schema<"Round">;
type Rules = Schema<"Rules">;
type ScoredWord = Schema<"ScoredWord">;
type Seat = Schema<"Seat">;
type Sheet = Schema<"Sheet">;
type SolutionWord = Schema<"SolutionWord">;
type Verdict = Schema<"Verdict">;
type Word = Schema<"Word">;
type Path = SolutionWord["path"];
type Player = Schema<"PlayerWithToken">;
/** What the results of a round and of a game have in common. */
type Results = Omit<Schema<"Results">, "round">;
