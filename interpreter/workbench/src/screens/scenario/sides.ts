import type {
  Draft,
  DraftObjective,
  DraftSide,
  Mark,
  ObjectiveValue,
  RecipeTree,
  ScenarioChoices,
} from "../../rpc/scenarioProtocol";
import { withRoomFor } from "./painting";
import { valuesOf } from "./recipes";

const USUAL_NAMES = ["red", "blue", "green", "purple", "orange", "yellow", "black"];

/** The name that a typed one has in the rules: "Old Bridge" gives `old-bridge`. */
export function idOf(typed: string): string {
  const plain = typed.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

export function withNewSide({ sides }: Draft): Partial<Draft> {
  const names = [...USUAL_NAMES, ...sides.map((_, index) => `side-${index + 1}`), "newcomers"];
  const name = names.find((one) => sides.every((side) => side.name !== one)) ?? "";
  return { sides: [...sides, { name, army: "", recruits: [] }] };
}

/** Changes a side's army, and gives any new recruit a place to start. */
export function withArmy(draft: Draft, name: string, make: (side: DraftSide) => DraftSide) {
  const sides = draft.sides.map((side) => (side.name === name ? make(side) : side));
  return { sides, map: withRoomFor(sides, draft.map) };
}

/** With null, the recruit is taken out. The map and the objectives follow a change of its name. */
export function withRecruit(
  draft: Draft,
  choices: ScenarioChoices,
  side: string,
  index: number,
  recruit: RecipeTree | null,
) {
  const old = draft.sides.find(({ name }) => name === side)?.recruits[index];
  const renamed = old?.name
    ? withReferencesRenamed(draft, choices, "thing", old.name, recruit?.name ?? "")
    : {};
  const army = withArmy({ ...draft, ...renamed }, side, (one) => ({
    ...one,
    recruits: one.recruits.flatMap((other, at) => (at === index ? (recruit ?? []) : other)),
  }));
  return { ...renamed, ...army };
}

/** With an empty new name, the side is taken out. */
export function withSideRenamed(
  draft: Draft,
  choices: ScenarioChoices,
  from: string,
  to: string,
): Partial<Draft> {
  const sides = draft.sides.map((side) => (side.name === from ? { ...side, name: to } : side));
  return {
    sides: sides.filter((side) => side.name),
    ...withReferencesRenamed(draft, choices, "side", from, to),
  };
}

/** An objective's values of one sort: the id of each, with the name that it gives. */
export function references(
  { entry, values }: DraftObjective,
  sort: ObjectiveValue["sort"],
  choices: ScenarioChoices,
): [string, string][] {
  return valuesOf(entry, choices)
    .filter((value) => value.sort === sort)
    .map(({ field }) => [field.id, idOf(values[field.id] ?? "")]);
}

/** Renames a side or a recruit in the map and the objectives. With an empty name, what uses it goes. */
function withReferencesRenamed(
  draft: Draft,
  choices: ScenarioChoices,
  sort: "side" | "thing",
  from: string,
  to: string,
): Partial<Draft> {
  if (from === to) return {};
  const { map } = draft;
  const key = sort === "side" ? "side" : "name";
  const usesIt = (mark?: Mark) => mark?.[key] === from;
  const cells = Object.entries(map?.cells ?? {}).filter(([, at]) => to || !usesIt(map?.marks[at]));
  return {
    map: map && {
      ...map,
      marks: map.marks.map((mark) => (to && usesIt(mark) ? { ...mark, [key]: to } : mark)),
      cells: Object.fromEntries(cells),
    },
    objectives: draft.objectives.flatMap((objective) => {
      const uses = references(objective, sort, choices).filter(
        ([, name]) => name && name === idOf(from),
      );
      if (uses.length && !to) return [];
      const renamed = Object.fromEntries(uses.map(([id]) => [id, to]));
      return { ...objective, values: { ...objective.values, ...renamed } };
    }),
  };
}
