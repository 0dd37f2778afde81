import type { GameAnswers } from "./gameProtocol";
import type { ScenarioAnswers } from "./scenarioProtocol";

/** The answers of the service in `brickrules/_service`, by the name of each request. */
export interface Answers extends GameAnswers, ScenarioAnswers {
  games: Game[];
  new_fork: { name: string; files: Files };
  check: { ok: boolean; problems: Problem[]; outline: Outline | null };
  lint: Problem[];
  source: string;
  reference: Reference;
  entry: EntryForm;
  entry_recipes: { contestant: string | null };
  new_entry: Edit & { id: string };
  edit_entry: Edit;
  delete_entry: Edit;
  set_setting: Edit;
  build_rule: RuleDraft;
  add_rule: Edit;
  actions: Procedure[];
  trace: { trace: TraceLine[]; dice: (number | string)[] };
  save_example: Edit & { id: string };
  examples: ExampleResult[];
  example_trace: TraceLine[];
  odds: Odds;
  duel: { contest: string; exact: boolean; wins: Chance; draws: Chance; losses: Chance };
  ranking: Ranking;
  best_play: BestPlayOdds;
  prices: PriceList;
  changes: Change[];
  effects: Effects;
  cards: string;
  rulebook: string;
  sheet: string;
  export_sheet: string;
  import_sheet: SheetImport;
  set_title: Edit;
  share_link: { fragment: string; picturesLeftOut: number };
  export_zip: { name: string; data: string };
  open_link: ReceivedRules;
  merge_link: Edit;
  open_zip: ReceivedRules;
}

export type Method = keyof Answers;
export type EditMethod = { [M in Method]: Answers[M] extends Edit ? M : never }[Method];
export type Files = Record<string, string>;
export type Origin = "own" | "changed" | "parent";

/** The new text of each file that an edit changes. */
export interface Edit {
  files: Files;
}

export interface Progress {
  done: number;
  total: number;
}

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export interface Place {
  file: string;
  range: Range;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  message: string;
  mend: string;
  code: string;
  place: Place | null;
  fix: { title: string; text: string; place: Place } | null;
}

export interface Choice {
  id: string;
  title: string;
  text?: string;
}

export interface ChoiceGroup {
  title: string;
  choices: Choice[];
}

export interface Game extends Choice {
  isFork: boolean;
}

export interface Member extends Choice {
  origin: Origin;
  tags: string[];
}

/** `kind` and `noun` are null unless it holds entries. */
export interface Section {
  id: string;
  kind: string | null;
  noun: string | null;
  members: Member[];
}

export interface Outline {
  name: string;
  title: string;
  parents: string[];
  parentFiles: string[];
  sections: Section[];
  holds: Record<string, string[]>;
  roster: string[];
  contestants: string[];
  hasGame: boolean;
}

export interface Field {
  id: string;
  title: string;
  help: string;
  type: "number" | "boolean" | "choice" | "text" | "dice" | "list";
  choices: string[];
  minimum: number | null;
  maximum: number | null;
  value: string;
  isWritten: boolean;
  problems: Problem[];
}

export interface EntryRule extends Choice {
  from: string;
  /** The id of its action, if it is an ability. */
  action: string;
  limits: string;
  place: Place;
}

/** `values` is what is in its brackets, if it takes any. */
export interface Keyword extends Choice {
  values: string | null;
}

export interface EntryForm extends Choice {
  noun: string;
  hasPicture: boolean;
  origin: Origin;
  from: string;
  place: Place;
  like: string;
  likeChoices: Choice[];
  fields: Field[];
  tags: Keyword[];
  tagChoices: Choice[];
  holds: Keyword[];
  holdChoices: ChoiceGroup[];
  rules: EntryRule[];
  problems: Problem[];
}

export interface Reference extends Member {
  sort: string;
  usage: string;
  parts: TraceLine[];
  code: string;
  place: Place;
  setting: Field | null;
}

export type SentencePart =
  | { type: "words"; value: string }
  | { type: "amount"; key: string; label: string; value: string }
  | { type: "choice"; key: string; label: string; value: string; choices: Choice[] };

export interface RuleDraft {
  patterns: Choice[];
  pattern: string;
  parts: SentencePart[];
  text: string;
  problems: Problem[];
}

export interface Role {
  id: string;
  text: string;
  optional: boolean;
  type: string;
  kinds: string[];
  choices: string[];
  suggestion: string;
}

export interface Procedure extends Choice {
  sort: "ability" | "action" | "stat" | "contest";
  isMain: boolean;
  roles: Role[];
}

export interface TraceLine {
  type: string;
  text: string;
  amount: string;
  note: string;
  rule: { id: string; text: string; fork: string | null; file: string; line: number } | null;
  children: TraceLine[];
}

export interface ExampleResult extends Choice {
  status: "passed" | "failed" | "changed";
  isOwn: boolean;
  place: Place;
  problems: Problem[];
}

export interface Chance {
  value: number;
  percent: string;
  fraction: string;
}

export interface Bar extends Chance {
  label: string;
}

export interface Odds {
  exact: boolean;
  margin: number;
  reason: string | null;
  outcomes: Bar[];
  charts: { label: string; mean: string | null; bars: Bar[] }[];
  unused: string[];
}

export interface BestPlayOdds extends Odds {
  summary: string;
  sections: { title: string; points: { text: string; details: string[] }[] }[];
}

/** `low` and `high` are parts of the chart's width. */
export interface PriceList {
  method: string[];
  rows: {
    name: string;
    cost: string;
    interval: string;
    listed: string;
    verdict: string;
    low: number;
    high: number;
  }[];
}

export interface Standing extends Bar {
  rank: number;
  outlier: "strong" | "weak" | null;
  isNew: boolean;
}

export interface Ranking {
  contest: string;
  exact: boolean;
  leftOut: string[];
  ranking: Standing[];
  matrix: (number | null)[][];
}

export interface Change extends Choice {
  sort: string;
  how: "added" | "removed" | "changed";
  details: { what: string; before: string | null; after: string | null }[];
  reaches: string[];
}

export interface SheetImport extends Edit {
  rows: number;
  added: string[];
  changes: { entry: string; key: string; before: string | null; after: string }[];
  problems: Problem[];
}

/** `pictures` are in base 64, by path. */
export interface ReceivedRules {
  name: string;
  files: Files;
  pictures: Record<string, string>;
  warnings: Problem[];
}

export interface Effects {
  compared: number;
  exact: boolean;
  moved: { first: string; second: string; before: Chance; after: Chance }[];
  newcomers: Bar[];
  examples: { id: string; text: string; before: string; after: string; why: string }[];
}
