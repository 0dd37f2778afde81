import type { Draft, DraftSide, Mark, RecipeTree } from "../../rpc/scenarioProtocol";
import { withRoomFor } from "./painting";

const USUAL_NAMES = ["red", "blue", "green", "purple", "orange", "yellow", "black"];

/** The name that a typed one has in the rules: "Old Bridge" gives `old-bridge`. */
export function idOf(typed: string): string {
  const plain = typed.normalize("NFKD").replace(/[\p{M}'’]/gu, "");
  return (plain.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).join("-");
}

export function withNewSide({ sides }: Draft): Partial<Draft> {
  const names = [...USUAL_NAMES, ...sides.map((_, place) => `side-${place + 1}`), "newcomers"];
  const name = names.find((one) => sides.every((side) => side.name !== one)) ?? "";
  return { sides: [...sides, { name, army: "", recruits: [] }] };
}

/** Changes a side's army, and gives any new recruit a place to start. */
export function withArmy(draft: Draft, name: string, make: (side: DraftSide) => DraftSide) {
  const sides = draft.sides.map((side) => (side.name === name ? make(side) : side));
  return { sides, map: withRoomFor(sides, draft.map) };
}

/** With null, the recruit is taken out. The map and the objectives follow a change of its name. */
export function withRecruit(draft: Draft, side: string, place: number, recruit: RecipeTree | null) {
  const old = draft.sides.find(({ name }) => name === side)?.recruits[place];
  const renamed = old?.name ? followed(draft, "name", old.name, recruit?.name ?? "") : {};
  const army = withArmy({ ...draft, ...renamed }, side, (one) => ({
    ...one,
    recruits: one.recruits.flatMap((other, at) => (at === place ? (recruit ?? []) : other)),
  }));
  return { ...renamed, ...army };
}

/** With an empty new name, the side is taken out. */
export function withSideRenamed(draft: Draft, from: string, to: string): Partial<Draft> {
  const sides = draft.sides.map((side) => (side.name === from ? { ...side, name: to } : side));
  return { sides: sides.filter((side) => side.name), ...followed(draft, "side", from, to) };
}

/** Renames something in the map and the objectives. With an empty name, what uses it goes. */
function followed(draft: Draft, key: "side" | "name", from: string, to: string): Partial<Draft> {
  if (from === to) return {};
  const { map } = draft;
  const isUser = (mark?: Mark) => mark?.[key] === from;
  const isMeant = (value: string) => idOf(value) === idOf(from);
  const cells = Object.entries(map?.cells ?? {}).filter(([, at]) => to || !isUser(map?.marks[at]));
  return {
    map: map && {
      ...map,
      marks: map.marks.map((mark) => (to && isUser(mark) ? { ...mark, [key]: to } : mark)),
      cells: Object.fromEntries(cells),
    },
    objectives: draft.objectives
      .filter(({ values }) => to || !Object.values(values).some(isMeant))
      .map((objective) => {
        const pairs = Object.entries(objective.values);
        const values = pairs.map(([id, value]) => [id, isMeant(value) ? to : value]);
        return { ...objective, values: Object.fromEntries(values) };
      }),
  };
}
