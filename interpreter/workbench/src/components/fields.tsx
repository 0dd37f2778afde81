import { Minus, Plus } from "lucide-preact";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import type { Choice, ChoiceGroup } from "../rpc/protocol";

/** Choices for a list, some of which may be in titled groups. */
export type Choices = (Choice | ChoiceGroup)[];

type InputProps = Pick<
  ComponentProps<"input">,
  "class" | "inputMode" | "maxLength" | "pattern" | "placeholder" | "required" | "spellcheck"
>;

interface FieldProps {
  label: string;
  value: string;
  help?: ComponentChildren;
  /** Goes on the same line as the control, such as a button. */
  beside?: ComponentChildren;
  onChange(value: string): void;
}

/** A label above a control, which `children` makes with the id that it is given. */
export function Labelled(
  props: Pick<FieldProps, "label" | "help" | "beside"> & {
    children(id: string): ComponentChildren;
  },
) {
  const id = useId();
  const control = props.children(id);
  return (
    <div class="labelled">
      <label for={id}>{props.label}</label>
      {props.beside ? (
        <div class="row nowrap">
          {control}
          {props.beside}
        </div>
      ) : (
        control
      )}
      {props.help && <p class="help">{props.help}</p>}
    </div>
  );
}

export function TextField({ label, help, beside, onChange, ...input }: FieldProps & InputProps) {
  return (
    <Labelled {...{ label, help, beside }}>
      {(id) => (
        <input
          {...input}
          id={id}
          type="text"
          autocomplete="off"
          autocapitalize={input.class === "code" ? "none" : undefined}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

/** Asks for the name of something new. */
export function NameField(props: Omit<FieldProps, "label"> & InputProps) {
  return <TextField label="What is it called?" {...props} />;
}

export function SelectField({
  value,
  choices,
  onChange,
  ...frame
}: FieldProps & { choices: Choices }) {
  return (
    <Labelled {...frame}>
      {(id) => (
        <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
          <Options choices={choices} />
        </select>
      )}
    </Labelled>
  );
}

/** An empty group is left out. */
export function Options({ choices }: { choices: Choices }) {
  return (
    <>
      {choices.map((one) =>
        "choices" in one ? (
          one.choices.length > 0 && (
            <optgroup key={`group ${one.title}`} label={one.title}>
              <Options choices={one.choices} />
            </optgroup>
          )
        ) : (
          <option key={one.id} value={one.id} title={one.text}>
            {one.title}
          </option>
        ),
      )}
    </>
  );
}

export function isEmpty(choices: Choices): boolean {
  return choices.every((one) => "choices" in one && !one.choices.length);
}

/** A choice whose title is its id. */
export function plainChoice(id: string): Choice {
  return { id, title: id };
}

/**
 * A number between minus and plus buttons. With `input`, it is in a text box with those attributes,
 * where the arrow keys do what the buttons do. `value` is NaN while that holds no number.
 */
export function Stepper(props: {
  title: string;
  value: number;
  least?: number | null;
  most?: number | null;
  class?: string;
  input?: object;
  onStep(value: number): void;
}) {
  const { title, value, input } = props;
  /** Null if the value cannot go that way. */
  const after = (step: number) => {
    const rounded = Math.round((value + step) * 1e6) / 1e6;
    const next = Math.min(props.most ?? Infinity, Math.max(props.least ?? -Infinity, rounded));
    return Math.sign(next - value) === step ? next : null;
  };
  const take = (step: number) => {
    const next = after(step);
    if (next !== null) props.onStep(next);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || Number.isNaN(value)) return;
    event.preventDefault();
    take(step);
  };
  const button = (step: number) => (
    <button
      type="button"
      tabIndex={input ? -1 : 0}
      aria-label={`${step > 0 ? "Raise" : "Lower"} ${title}`}
      disabled={after(step) === null}
      onClick={() => take(step)}
    >
      {step > 0 ? <Plus size={15} /> : <Minus size={15} />}
    </button>
  );
  return (
    <div class={`stepper ${props.class ?? ""}`}>
      {button(-1)}
      {input ? (
        <input {...input} type="text" autocomplete="off" onKeyDown={onKeyDown} />
      ) : (
        <output aria-label={title}>{value}</output>
      )}
      {button(1)}
    </div>
  );
}
