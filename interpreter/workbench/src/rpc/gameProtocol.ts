import type { Choice, Problem, TraceLine } from "./protocol";

/** The answers of `brickrules/_service/play`, by the name of each request. */
export interface GameAnswers {
  scenarios: ScenarioSummary[];
  new_game: GameFile;
  import_game: GameFile;
  open_game: GameState;
  answer: GameState;
  computer_step: GameState;
  undo_answer: GameState;
  seat_players: GameState;
  game_master_step: GameState;
  change_thing: GameState;
  move_odds: Forecast[];
  full_odds: TraceLine[];
  hint: { place: number; lines: TraceLine[] };
  why_not_offered: TraceLine[];
  earlier_position: GamePosition;
  turn_log: TraceLine[];
  thing_card: string | null;
  thing_state: ThingState | null;
}

export interface ScenarioSummary extends Choice {
  sides: string[];
}

export interface GameFile {
  name: string;
  text: string;
}

/** What may happen, and how likely it is: "you hit" and "42%". */
export type Forecast = [string, string];

/** A thing in play, or `count` that look alike. `side` is a place in the order of the sides. */
export interface Thing {
  ids: number[];
  name: string;
  count: number;
  symbol: string;
  side: number | null;
  at: string | null;
  status: string;
  isDown: boolean;
  items: Thing[];
}

export interface GamePosition {
  turns: string[];
  news: TraceLine[];
  chooser: number | null;
  /** With no board, these are 0. */
  width: number;
  height: number;
  /** Where several share a point, the one on top comes first. */
  placed: Thing[];
  holdings: Thing[];
  others: Thing[];
  zones: { name: string; points: string[] }[];
  status: string;
  objectives: Thing[];
}

export interface Seats {
  people: string[];
  realDice: boolean;
}

export interface GameState extends GamePosition, Seats {
  title: string;
  text: string;
  sides: string[];
  answers: number;
  stops: number;
  canUndo: boolean;
  /** The side that is to choose. If there is no `question`, the computer plays it. */
  asked: string | null;
  question: Roll | Decision | null;
  ending: { winner: string | null; text: string } | null;
  faults: Problem[];
  /** The text to put at the end of the saved game. */
  added: string;
}

export interface Roll {
  type: "roll";
  text: string;
  purpose: string;
  count: number;
  faces: (number | string)[];
}

/** An option is known by its place in `options`. The first `short` lines are shown at once. */
export interface Decision {
  type: "menu" | "option" | "whether";
  text: string;
  options: GameOption[];
  lines: MenuLine[];
  short: number;
  actions: Choice[];
}

export interface GameOption {
  label: string;
  action: string | null;
  things: number[];
  point: string | null;
  hasOdds: boolean;
}

/** A line such as "move to …" stands for many options, and has the place for each point. */
export interface MenuLine {
  place: number;
  label: string;
  hint: string;
  points: Record<string, number>;
}

/** `example` is a step that names the thing. */
export interface ThingState {
  example: string;
  state: { id: string; title: string; value: number | boolean; isQuiet: boolean }[];
  holds: Choice[];
}
