import type { Choice, Edit, Field, Place, Problem } from "./protocol";

/** The answers to the scenario editor's requests. */
export interface ScenarioAnswers {
  scenario: { place: Place; hasOwnRules: boolean; draft: Draft };
  scenario_choices: ScenarioChoices;
  new_scenario: Edit & { id: string };
  edit_scenario: Edit;
  delete_scenario: Edit;
  review_armies: Review;
  part_options: Record<string, { refusal: string; numbers: Numbers }>;
}

/** A scenario, as the editor changes it. */
export interface Draft {
  title: string;
  text: string;
  rounds: number;
  settings: Record<string, string>;
  sides: DraftSide[];
  map: DraftMap | null;
  zones: DraftZone[];
  objectives: DraftObjective[];
}

/** `values` is what stands in the brackets after the entry. */
export interface RecipeTree {
  entry: string;
  name: string;
  count: number;
  values: string;
  parts: RecipeTree[];
}

/** `army` is the id of the declared army that its recruits start with, if they do. */
export interface DraftSide {
  name: string;
  army: string;
  recruits: RecipeTree[];
}

/** A starting place for a `side`, a recruit by `name`, or a new thing, perhaps for a `side`. */
export interface Mark {
  symbol: string;
  side: string;
  name: string;
  recipe: RecipeTree | null;
}

/** `cells` has each used point, such as `c4`, with its index in `marks`. */
export interface DraftMap {
  width: number;
  height: number;
  marks: Mark[];
  cells: Record<string, number>;
}

export interface DraftZone {
  name: string;
  points: string[];
}

export interface DraftObjective {
  entry: string;
  name: string;
  values: Record<string, string>;
}

/** Each has a title and a value. */
export type Numbers = [string, string][];

export interface EntryChoice {
  title: string;
  text: string;
  kind: string;
  symbol: string;
  values: string;
  numbers: Numbers;
}

export interface ObjectiveValue {
  sort: "zone" | "side" | "thing" | "field";
  kinds: string[];
  isRequired: boolean;
  field: Field;
}

export interface ScenarioChoices {
  entries: Record<string, EntryChoice>;
  /** By kind: its section, and the kinds that a recipe may add to it. */
  sections: Record<string, string>;
  takes: Record<string, string[]>;
  recruitKinds: string[];
  terrainKinds: string[];
  /** By entry: the most of it that any one of the game's maps has. */
  mostDrawn: Record<string, number>;
  readyMade: RecipeTree[];
  armies: (Choice & { recruits: RecipeTree[] })[];
  objectives: { id: string; values: ObjectiveValue[] }[];
  /** The zones that every map has, without their `-edge`. */
  edges: string[];
  settings: Field[];
  /** Every side of the game's default scenario has recruits. */
  needsRecruits: boolean;
  usesMaps: boolean;
  longestSide: number;
}

/** `setting` is the id of the setting that gives the limit, if one does. */
export interface Limit extends Choice {
  amount: number;
  allowed: "at most" | "under" | "at least" | "over" | "exactly";
  limit: number;
  setting: string;
  isBroken: boolean;
}

/** `rule` is a broken rule's own words, `what` is what it refuses, and `why` has the facts. */
export interface Verdict {
  limits: Limit[];
  broken: { id: string; rule: string; what: string; why: string }[];
}

export interface RecruitReview extends Verdict {
  entry: string;
  numbers: Numbers;
}

export interface SideReview extends Verdict {
  recruits: RecruitReview[];
}

export interface Review {
  sides: Record<string, SideReview>;
  problems: Problem[];
}
