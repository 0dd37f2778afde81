import { X } from "lucide-preact";
import { pointAt } from "../../components/board/points";
import { IconButton, Labelled, Options, PickButton } from "../../components/controls";
import { capital, heading } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { Choice } from "../../rpc/protocol";
import type {
  Draft,
  DraftObjective,
  ObjectiveValue,
  RecipeTree,
  ScenarioChoices,
} from "../../rpc/scenarioProtocol";
import { useWorkbench } from "../../state/workbench";
import { FieldInput } from "../bestiary/FieldInput";
import { markOf, middleOf, nearestOpen, pointsWhere, withMark } from "./painting";
import { recipeOf, titleOf, valuesOf } from "./recipes";
import { idOf } from "./sides";
import type { Editing } from "./useDraft";

const EDGES = ["north", "east", "south", "west"];
/** What a number starts as, where the game gives it no default. */
const USUAL_NUMBER = 3;
/** What no map has ranks as if a map had this many of it. */
const UNDRAWN_RANK = 5;

/** A value that an objective can be given. `make` first puts it on the map. */
interface Offer extends Choice {
  value: string;
  make?(draft: Draft): Partial<Draft>;
}

export function Objectives({ editing }: { editing: Editing }) {
  const { draft, choices, change } = editing;
  const { notice } = useWorkbench();
  const add = (entry: string) => {
    const objective: DraftObjective = { entry, name: "", values: {} };
    let made: Partial<Draft> = {};
    const needed = valuesOf(entry, choices).filter((one) => one.isRequired);
    const hasThing = needed.some((one) => one.sort === "thing");
    for (const value of needed) {
      const now = { ...draft, ...made };
      const offers = offersFor(value, now, choices);
      // A thing is likely to be in the middle, so a zone that goes with it starts as an edge.
      const offer = offers.find(({ id }) => hasThing && EDGES.includes(id)) ?? offers[0];
      if (!offer) {
        const need = value.sort === "zone" ? "a map" : "a recruit with a name of its own";
        notice.value = { text: `Its ${value.field.title} must be ${need}. Add one first.` };
        return;
      }
      made = { ...made, ...offer.make?.(now) };
      objective.values[value.field.id] = offer.value;
    }
    change((now) => ({ ...made, objectives: [...now.objectives, objective] }));
  };
  const offered = choices.objectives.map(({ id }) => ({
    id,
    title: capital(titleOf(id, choices)),
  }));
  if (!offered.length) return null;
  return (
    <section class="panel" aria-label="Objectives">
      <div class="panel-head">
        <h2>Objectives</h2>
        <PickButton
          label="Add an objective"
          groups={[{ title: "", choices: offered }]}
          onPick={add}
        />
      </div>
      {!draft.objectives.length && <p class="quiet">Give the sides another way to win.</p>}
      {draft.objectives.map((objective, place) => (
        <Objective key={place} editing={editing} objective={objective} place={place} />
      ))}
    </section>
  );
}

function Objective(props: { editing: Editing; objective: DraftObjective; place: number }) {
  const { editing, objective, place } = props;
  const { draft, choices, change } = editing;
  const values = valuesOf(objective.entry, choices);
  const title = titleOf(objective.entry, choices);
  const sentence = (choices.entries[objective.entry]?.text || title).replace(
    /\{([\w-]+)\}/g,
    (_, id: string) => {
      const { sort, field } = values.find((one) => one.field.id === id) ?? {};
      const value = objective.values[id] || field?.value || "any";
      return sort === "zone" ? value.replaceAll("-", " ") : value;
    },
  );
  const set = (id: string, value: string, make?: Offer["make"]) =>
    change(
      (now) => ({
        ...make?.(now),
        objectives: now.objectives.map((one, at) =>
          at === place ? { ...one, values: { ...one.values, [id]: value } } : one,
        ),
      }),
      `objective.${place}.${id}`,
    );

  return (
    <fieldset class="objective-form" aria-label={capital(title)}>
      <div class="row nowrap">
        <h3 class="grow">{objective.name || capital(sentence)}</h3>
        <IconButton
          icon={X}
          label={`Remove ${title}`}
          onClick={() =>
            change((now) => ({ objectives: now.objectives.filter((_, at) => at !== place) }))
          }
        />
      </div>
      <div class="fields">
        {values.map((value) => {
          const { field, isRequired } = value;
          const given = objective.values[field.id] ?? "";
          if (value.sort === "field") {
            return (
              <FieldInput
                key={field.id}
                field={{ ...field, value: given || field.value }}
                isCurrent={editing.isCurrent}
                save={async (text) => (text.trim() || !isRequired) && set(field.id, text)}
              />
            );
          }
          const offers = offersFor(value, draft, choices);
          const chosen = offers.find((one) => !one.make && idOf(one.value) === idOf(given));
          return (
            <Labelled key={field.id} label={capital(field.title)}>
              {(id) => (
                <select
                  id={id}
                  value={chosen?.id ?? given}
                  onChange={({ currentTarget }) => {
                    const offer = offers.find((one) => one.id === currentTarget.value);
                    set(field.id, offer?.value ?? currentTarget.value, offer?.make);
                  }}
                >
                  {!isRequired && <option value="">Any</option>}
                  {given && !chosen && <option>{given}</option>}
                  <Options groups={[{ title: "", choices: offers }]} />
                </select>
              )}
            </Labelled>
          );
        })}
      </div>
    </fieldset>
  );
}

/** Faults that are no one army's, such as an objective whose prize is not on the map. */
export function OtherProblems({ editing }: { editing: Editing }) {
  const problems = editing.review?.problems.filter(({ code }) => code !== "no-room-on-map");
  return <Problems problems={problems ?? []} placed={false} />;
}

/** The likeliest comes first. */
function offersFor(value: ObjectiveValue, draft: Draft, choices: ScenarioChoices): Offer[] {
  const plain = (id: string, title = heading(id)) => ({ id, title, value: id });
  const { field } = value;
  if (value.sort === "side") return draft.sides.map(({ name }) => plain(name));
  if (value.sort === "thing") return thingOffers(value, draft, choices);
  if (value.sort === "field") {
    const number = Math.min(Math.max(USUAL_NUMBER, field.minimum ?? 0), field.maximum ?? Infinity);
    return [plain(field.choices[0] ?? (field.type === "boolean" ? "true" : String(number)))];
  }
  const { map } = draft;
  if (!map) return [];
  const zones = draft.zones.map(({ name }) => name);
  const names = [field.id, ...zones.map((_, place) => `${field.id}-${place + 2}`)];
  const name = names.find((one) => !zones.includes(one)) ?? field.id;
  const middle = middleOf(map);
  const points = [0, 1].flatMap((x) =>
    [0, 1].map((y) => pointAt({ x: middle.x + x, y: middle.y + y })),
  );
  const fresh: Offer = {
    id: "a new zone",
    title: "A new zone in the middle",
    value: name,
    make: (now) => ({ zones: [...now.zones, { name, points }] }),
  };
  const edges = EDGES.map((edge) => plain(edge, `${capital(edge)} edge`));
  return [...zones.map((zone) => plain(zone)), fresh, ...edges];
}

/** Only a thing that shares its name with no other can be named. */
function thingOffers(
  { kinds, field }: ObjectiveValue,
  draft: Draft,
  choices: ScenarioChoices,
): Offer[] {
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
  // What the game's maps have few of is a likelier prize than what they are built from.
  const rank = (entry = "") => choices.mostDrawn[entry] ?? UNDRAWN_RANK;
  const offers = [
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
  return offers.sort((a, b) => a.rank - b.rank);
}
