import { capital } from "../../components/format";
import type { ObjectiveValue, RecipeTree, ScenarioChoices } from "../../rpc/scenarioProtocol";

/** A part of a recipe, by its index among the parts at each depth. Empty for the whole. */
export type PartPath = number[];

export function recipeOf(entry: string, choices: ScenarioChoices): RecipeTree {
  return { entry, name: "", count: 1, values: choices.entries[entry]?.values ?? "", parts: [] };
}

export function titleOf(entry: string, choices: ScenarioChoices): string {
  return choices.entries[entry]?.title ?? entry.replaceAll("-", " ");
}

export function nameOf(recipe: RecipeTree, choices: ScenarioChoices): string {
  return recipe.name || capital(titleOf(recipe.entry, choices));
}

/** What it holds, such as "2 sword, backpack (rope)". */
export function partsText({ parts }: RecipeTree, choices: ScenarioChoices): string {
  const texts = parts.map((part) => {
    const inside = [part.values, partsText(part, choices)].filter(Boolean).join(", ");
    const count = part.count > 1 ? `${part.count} ` : "";
    return `${count}${titleOf(part.entry, choices)}${inside && ` (${inside})`}`;
  });
  return texts.join(", ");
}

/** What an objective of this entry is given. */
export function valuesOf(entry: string, choices: ScenarioChoices): ObjectiveValue[] {
  return choices.objectives.find(({ id }) => id === entry)?.values ?? [];
}

export function kindsTakenBy(recipe: RecipeTree, choices: ScenarioChoices): string[] {
  return choices.takes[choices.entries[recipe.entry]?.kind ?? ""] ?? [];
}

export function partAt(recipe: RecipeTree, path: PartPath): RecipeTree | undefined {
  return path.reduce<RecipeTree | undefined>((outer, index) => outer?.parts[index], recipe);
}

/** The recipe, with what `make` gives in place of one part. */
export function withPartReplaced(
  recipe: RecipeTree,
  [index = 0, ...rest]: PartPath,
  make: (part: RecipeTree) => RecipeTree[],
): RecipeTree {
  const parts = recipe.parts.flatMap((part, at) =>
    at !== index ? [part] : rest.length ? [withPartReplaced(part, rest, make)] : make(part),
  );
  return { ...recipe, parts };
}

export function oneFewer(part: RecipeTree): RecipeTree[] {
  return part.count > 1 ? [{ ...part, count: part.count - 1 }] : [];
}

/** Where the holder is one of several, such as `2 brick`, only one of them gets the part. */
export function withPartAdded(recipe: RecipeTree, path: PartPath, added: RecipeTree): RecipeTree {
  if (!path.length) return { ...recipe, parts: withOneMore(recipe.parts, added) };
  return withPartReplaced(recipe, path, (holder) => [
    { ...holder, count: 1, parts: withOneMore(holder.parts, added) },
    ...oneFewer(holder),
  ]);
}

function withOneMore(parts: RecipeTree[], added: RecipeTree): RecipeTree[] {
  const same = parts.find(
    ({ entry, name, values, parts: held }) =>
      entry === added.entry && values === added.values && !name && !held.length,
  );
  if (!same) return [...parts, added];
  return parts.map((part) => (part === same ? { ...part, count: part.count + 1 } : part));
}
