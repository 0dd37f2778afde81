import { Ban, Plus } from "lucide-preact";
import { useState } from "preact/hooks";
import { Segments } from "../../components/controls";
import { capital, heading } from "../../components/format";
import type { RecipeTree, ScenarioAnswers, ScenarioChoices } from "../../rpc/scenarioProtocol";
import { useWorkbench } from "../../state/workbench";
import { NumberList } from "./Limits";
import { partsText, recipeOf, titleOf } from "./recipes";

/** A list with more entries than this gets a search box. */
const SHORT_LIST = 10;

/** The entries of some kinds, to tap. One that the rules refuse says why, and can still be tried. */
export function EntryPicker(props: {
  choices: ScenarioChoices;
  kinds: string[];
  readyMade?: RecipeTree[];
  options: ScenarioAnswers["part_options"] | undefined;
  onPick(recipe: RecipeTree): void;
}) {
  const { choices, kinds, readyMade = [], options } = props;
  const [search, setSearch] = useState("");
  const [picked, setPicked] = useState("");
  const members = useWorkbench().outline.value?.sections.flatMap((one) => one.members) ?? [];
  const own = members.filter(({ origin }) => origin === "own").map(({ id }) => id);
  const ids = [...new Set([...own, ...Object.keys(choices.entries)])];
  const groups = [
    ...kinds.map((kind) => ({
      id: kind,
      title: heading(choices.sections[kind] ?? kind),
      recipes: ids
        .filter((id) => choices.entries[id]?.kind === kind)
        .map((id) => recipeOf(id, choices)),
    })),
    { id: "ready made", title: "Ready-made", recipes: readyMade },
  ].filter((group) => group.recipes.length);
  const all = groups.flatMap((group) => group.recipes);
  const group = groups.find(({ id }) => id === picked) ?? groups[0];
  const nameOf = (recipe: RecipeTree) =>
    [titleOf(recipe.entry, choices), partsText(recipe, choices)].filter(Boolean).join(" with ");
  const wanted = search.trim().toLowerCase();
  const shown = wanted
    ? all.filter((recipe) => nameOf(recipe).toLowerCase().includes(wanted))
    : (group?.recipes ?? []);

  return (
    <div class="entry-picker">
      {all.length > SHORT_LIST && (
        <input
          type="search"
          aria-label="Search"
          placeholder="Search"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
      )}
      {group && groups.length > 1 && !wanted && (
        <Segments label="Section" value={group.id} choices={groups} onPick={setPicked} />
      )}
      <ul key={group?.id}>
        {shown.map((recipe, index) => {
          const entry = choices.entries[recipe.entry];
          const { refusal = "", numbers = entry?.numbers ?? [] } = options?.[recipe.entry] ?? {};
          return (
            <li key={index}>
              <button
                type="button"
                class={refusal ? "refused" : ""}
                title={refusal || entry?.text}
                onClick={() => props.onPick(recipe)}
              >
                <span>
                  <strong>{capital(nameOf(recipe))}</strong>{" "}
                  {!recipe.parts.length && (
                    <NumberList numbers={numbers.filter(([, value]) => value !== "0")} />
                  )}
                </span>
                <span class="help">{refusal ? capital(refusal) : entry?.text}</span>
                {refusal ? (
                  <Ban size={17} role="img" aria-label="Not allowed" />
                ) : (
                  <Plus size={17} />
                )}
              </button>
            </li>
          );
        })}
        {!shown.length && <li class="quiet">There is nothing of that name.</li>}
      </ul>
    </div>
  );
}
