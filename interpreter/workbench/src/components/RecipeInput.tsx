import { ChevronsUpDown } from "lucide-preact";
import type { ChoiceGroup } from "../rpc/protocol";
import { useWorkbench } from "../state/workbench";
import { PickButton } from "./controls";
import { Labelled, plainChoice } from "./fields";
import { heading } from "./format";

/** A recipe for a thing of one of these `kinds`, to be typed or put together from lists. */
export function RecipeInput(props: {
  label: string;
  kinds: string[];
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}) {
  const { label, kinds, value, onChange } = props;
  const outline = useWorkbench().outline.value;
  const entriesOf = (wanted: string[]): ChoiceGroup[] =>
    (outline?.sections ?? [])
      .filter((section) => section.kind && wanted.includes(section.kind))
      .map((section) => ({ title: heading(section.id), choices: section.members }));
  const isContestant = kinds.some((kind) => outline?.contestants.includes(kind));
  const roster = (isContestant && outline?.roster) || [];
  const held = kinds.flatMap((kind) => outline?.holds[kind] ?? []);
  return (
    <Labelled label={label}>
      {(id) => (
        <div class="recipe">
          <textarea
            id={id}
            rows={1}
            value={value}
            placeholder={props.placeholder}
            autocomplete="off"
            autocapitalize="off"
            spellcheck={false}
            onInput={(event) => onChange(event.currentTarget.value.replaceAll("\n", ""))}
          />
          <PickButton
            label="Pick"
            description={`Pick: ${label}`}
            icon={ChevronsUpDown}
            choices={[
              { title: "Ready-made", choices: roster.map(plainChoice) },
              ...entriesOf(kinds),
            ]}
            onPick={onChange}
          />
          {value.trim() && (
            <PickButton
              label="Add"
              description={`Add to: ${label}`}
              choices={[
                ...entriesOf(held.filter((kind) => !kinds.includes(kind))),
                ...entriesOf(held.filter((kind) => kinds.includes(kind))),
              ]}
              onPick={(item) => onChange(`${value} + ${item}`)}
            />
          )}
        </div>
      )}
    </Labelled>
  );
}
