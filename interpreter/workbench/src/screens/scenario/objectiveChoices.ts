import { pointAt } from "../../components/board/points";
import { capital, heading } from "../../components/format";
import type { Choice } from "../../rpc/protocol";
import type {
  Draft,
  ObjectiveValue,
  RecipeTree,
  ScenarioChoices,
} from "../../rpc/scenarioProtocol";
import { markOf, middleOf, nearestOpen, pointsWhere, withMark } from "./painting";
import { recipeOf, titleOf } from "./recipes";

/** What a number starts as, where the game gives it no default. */
const USUAL_NUMBER = 3;
/** The rank of an entry that is on none of the game's maps. Lower ranks are offered first. */
const UNDRAWN_RANK = 5;

/** A value that an objective can be given. `make` first puts it on the map. */
export interface ObjectiveChoice extends Choice {
  value: string;
  make?(draft: Draft): Partial<Draft>;
}

/** What one value of an objective can be set to, with the likeliest first. */
export function choicesFor(
  value: ObjectiveValue,
  draft: Draft,
  choices: ScenarioChoices,
): ObjectiveChoice[] {
  const plain = (id: string, title = heading(id)) => ({ id, title, value: id });
  const { field } = value;
  if (value.sort === "side") return draft.sides.map(({ name }) => plain(name));
  if (value.sort === "thing") return thingChoices(value, draft, choices);
  if (value.sort === "field") {
    const number = Math.min(Math.max(USUAL_NUMBER, field.minimum ?? 0), field.maximum ?? Infinity);
    return [plain(field.choices[0] ?? (field.type === "boolean" ? "true" : String(number)))];
  }
  const { map } = draft;
  if (!map) return [];
  const zones = draft.zones.map(({ name }) => name);
  const names = [field.id, ...zones.map((_, index) => `${field.id}-${index + 2}`)];
  const name = names.find((one) => !zones.includes(one)) ?? field.id;
  const middle = middleOf(map);
  const points = [0, 1].flatMap((x) =>
    [0, 1].map((y) => pointAt({ x: middle.x + x, y: middle.y + y })),
  );
  const fresh: ObjectiveChoice = {
    id: "a new zone",
    title: "A new zone in the middle",
    value: name,
    make: (now) => ({ zones: [...now.zones, { name, points }] }),
  };
  const edges = choices.edges.map((edge) => plain(edge, `${capital(edge)} edge`));
  return [...zones.map((zone) => plain(zone)), fresh, ...edges];
}

/** Only a thing that shares its name with no other can be named. */
function thingChoices(
  { kinds, field }: ObjectiveValue,
  draft: Draft,
  choices: ScenarioChoices,
): ObjectiveChoice[] {
  const { map } = draft;
  const drawn = (map?.marks ?? []).flatMap((mark): RecipeTree[] =>
    map && mark.recipe
      ? [{ ...mark.recipe, count: pointsWhere(map, (other) => other === mark).length }]
      : [],
  );
  const kindOf = (entry: string) => choices.entries[entry]?.kind ?? "";
  const [counts, entries] = [new Map<string, number>(), new Map<string, string>()];
  for (const { entry, name, count } of [...draft.sides.flatMap((s) => s.recruits), ...drawn]) {
    const called = name || titleOf(entry, choices);
    entries.set(called, entry);
    if (kinds.includes(kindOf(entry))) counts.set(called, (counts.get(called) ?? 0) + count);
  }
  const there = [...counts].filter(([, count]) => count === 1).map(([name]) => name);
  // Where the map has several of a sort already, the new one needs a name.
  const newName = capital(field.title);
  const addable = Object.keys(choices.entries)
    .filter((id) => map && kinds.includes(kindOf(id)) && choices.terrainKinds.includes(kindOf(id)))
    .map((id) => ({
      ...recipeOf(id, choices),
      name: counts.get(titleOf(id, choices)) ? newName : "",
    }))
    .filter(({ entry, name }) => !there.includes(titleOf(entry, choices)) && !counts.get(name));
  // An entry that is rare on the game's maps, such as a chest, is a likelier prize than a wall.
  const rank = (entry = "") => choices.mostDrawn[entry] ?? UNDRAWN_RANK;
  const options = [
    ...there.map((name) => ({
      id: name,
      title: capital(name),
      value: name,
      rank: rank(entries.get(name)),
    })),
    ...addable.map((recipe) => ({
      id: `a new ${recipe.entry}`,
      title: `A new ${titleOf(recipe.entry, choices)} in the middle`,
      value: recipe.name || titleOf(recipe.entry, choices),
      rank: rank(recipe.entry),
      make: ({ map: now }: Draft) => {
        const points = now ? nearestOpen(now, middleOf(now)).slice(0, 1) : [];
        return { map: now && withMark(now, points, markOf({ recipe })) };
      },
    })),
  ];
  return options.sort((a, b) => a.rank - b.rank);
}
