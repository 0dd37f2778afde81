import { X } from "lucide-preact";
import { IconButton, PickButton } from "../../components/controls";
import { FieldInput } from "../../components/FieldInput";
import { plainChoice, SelectField } from "../../components/fields";
import { capital } from "../../components/format";
import type { Draft, DraftObjective } from "../../rpc/scenarioProtocol";
import { useWorkbench } from "../../state/workbench";
import { choicesFor, type ObjectiveChoice } from "./objectiveChoices";
import { titleOf, valuesOf } from "./recipes";
import { idOf } from "./sides";
import type { Editing } from "./useDraft";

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
      const options = choicesFor(value, now, choices);
      // A thing is likely to be in the middle, so a zone that goes with it starts as an edge.
      const option = options.find(({ id }) => hasThing && choices.edges.includes(id)) ?? options[0];
      if (!option) {
        const need = value.sort === "zone" ? "a map" : "a recruit with a name of its own";
        notice.value = { text: `Its ${value.field.title} must be ${need}. Add one first.` };
        return;
      }
      made = { ...made, ...option.make?.(now) };
      objective.values[value.field.id] = option.value;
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
        <PickButton label="Add an objective" choices={offered} onPick={add} />
      </div>
      {!draft.objectives.length && <p class="quiet">Give the sides another way to win.</p>}
      {draft.objectives.map((objective, index) => (
        <Objective key={index} editing={editing} objective={objective} index={index} />
      ))}
    </section>
  );
}

function Objective(props: { editing: Editing; objective: DraftObjective; index: number }) {
  const { editing, objective, index } = props;
  const { draft, choices, change } = editing;
  const values = valuesOf(objective.entry, choices);
  const title = titleOf(objective.entry, choices);
  const sentence = (choices.entries[objective.entry]?.text || title).replace(
    /\{([\w-]+)\}/g,
    (_, id: string) => {
      const { sort, field } = values.find((one) => one.field.id === id) ?? {};
      const value = objective.values[id] || field?.value || "any";
      if (sort !== "zone") return value;
      const isEdge =
        choices.edges.includes(value) && !draft.zones.some(({ name }) => name === value);
      return isEdge ? `${value} edge` : value.replaceAll("-", " ");
    },
  );
  const set = (id: string, value: string, make?: ObjectiveChoice["make"]) =>
    change(
      (now) => ({
        ...make?.(now),
        objectives: now.objectives.map((one, at) =>
          at === index ? { ...one, values: { ...one.values, [id]: value } } : one,
        ),
      }),
      `objective.${index}.${id}`,
    );

  return (
    <fieldset class="objective-form" aria-label={capital(title)}>
      <div class="row nowrap">
        <h3 class="grow">{objective.name || capital(sentence)}</h3>
        <IconButton
          icon={X}
          label={`Remove ${title}`}
          onClick={() =>
            change((now) => ({ objectives: now.objectives.filter((_, at) => at !== index) }))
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
          const options = choicesFor(value, draft, choices);
          const chosen = options.find((one) => !one.make && idOf(one.value) === idOf(given));
          return (
            <SelectField
              key={field.id}
              label={capital(field.title)}
              value={chosen?.id ?? given}
              choices={[
                ...(isRequired ? [] : [{ id: "", title: "Any" }]),
                ...(given && !chosen ? [plainChoice(given)] : []),
                ...options,
              ]}
              onChange={(id) => {
                const option = options.find((one) => one.id === id);
                set(field.id, option?.value ?? id, option?.make);
              }}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
