// The parts of openapi.yaml that this client reads. Only the type checker loads this file.

type Path = number[];

interface Board {
  size: number;
  wrap: boolean;
  tiles: string[];
}

interface Rules {
  size: number;
  wrap: boolean;
  min_length: number;
  scoring: string;
  qu_as_one: boolean;
  shared_words: string;
  unknown_words: string;
  checking: string;
  deletable: boolean;
  round_seconds: number | null;
  review_seconds: number | null;
  start_seconds: number | null;
  late_join: boolean;
  max_players: number;
  density: string;
  long_word: number;
}

interface Language {
  id: string;
  name: string;
  word_count: number;
  credit: string;
  letters: string;
  foldings: Record<string, string>;
}

interface Player {
  id: string;
  name: string;
  language: string;
  token: string;
}

interface Word {
  word: string;
  path: Path | null;
}

interface Verdict extends Word {
  verdict: string;
}

interface Person {
  id: string;
  name: string;
  bot: boolean;
}

interface Seat extends Person {
  playing: boolean;
  word_count: number;
  total_points: number;
}

interface ChannelSummary {
  id: string;
  name: string;
  language: string;
  rules: Rules;
  private: boolean;
  host: string | null;
  phase: string;
  remaining_ms: number | null;
  player_count: number;
  board_count: number;
  house_players: string[];
  locked: boolean;
}

interface Round {
  number: number;
  board: Board;
  rules: Rules;
}

interface Channel extends ChannelSummary {
  round: Round | null;
  players: Seat[];
  me: { words: Word[] } | null;
  cursor: string;
}

interface Game {
  id: string;
  name: string;
  number: number | null;
  daily: string | null;
  rival: (Person & { word_count: number; next_word_in_ms: number | null }) | null;
  offered_as: string | null;
  language: string;
  rules: Rules;
  ranked: boolean;
  state: string;
  board: Board | null;
  words: Word[];
  remaining_ms: number | null;
  points: number | null;
  started_at: string;
  ended_at: string | null;
}

interface ScoredWord extends Word {
  status: string;
  points: number;
  verified: boolean;
}

interface Sheet extends Person {
  rank: number;
  points: number;
  verified_points: number;
  total_points: number;
  words: ScoredWord[];
}

interface SolutionWord extends Word {
  display: string;
  points: number;
  common: boolean;
  found_by: string[];
}

interface Questionable {
  word: string;
  player: string;
  accepted: boolean;
  votes_for: number;
  votes_against: number;
}

interface Results {
  language: string;
  board: Board;
  rules: Rules;
  players: Sheet[];
  solution: SolutionWord[];
  questionable: Questionable[];
}

interface HighScore {
  rank: number;
  name: string;
  points: number;
  number: number | null;
  date: string;
  ended_at: string;
}

interface Challenge {
  id: string;
  player: Person;
  language: string;
  rules: Rules;
  takers: { id: string; name: string; points: number | null; challenger_points: number | null }[];
}

interface Definition {
  part_of_speech: string;
  text: string;
  base: string;
}
