import { RotateCcw } from "lucide-preact";
import { useId } from "preact/hooks";
import type { Field } from "../rpc/protocol";
import { type Save, useTyped } from "../state/useTyped";
import { IconButton } from "./controls";
import { Options, plainChoice, Stepper } from "./fields";
import { capital } from "./format";
import { Problems } from "./Problems";

/** The control for one field or setting. Saving empty text brings back the inherited value. */
export function FieldInput(props: { field: Field; isCurrent: boolean; save: Save }) {
  const { field, save } = props;
  const id = useId();
  const { box, set } = useTyped(field.value, props.isCurrent, save);
  const title = capital(field.title);
  const shared = {
    id,
    "aria-describedby": `${id}-help`,
    "aria-invalid": field.problems.length > 0,
  };

  return (
    <div class={field.isWritten ? "field written" : "field"}>
      <div class="field-head">
        <label for={id}>{title}</label>
        {field.isWritten && (
          <IconButton icon={RotateCcw} label={`Reset ${field.title}`} onClick={() => save("")} />
        )}
      </div>
      {field.type === "boolean" ? (
        <input
          {...shared}
          type="checkbox"
          class="switch"
          checked={box.value === "true"}
          onChange={(event) => set(String(event.currentTarget.checked))}
        />
      ) : field.type === "choice" ? (
        <select {...shared} value={box.value} onChange={box.onInput}>
          <Options choices={field.choices.map(plainChoice)} />
        </select>
      ) : field.type === "number" || field.type === "dice" ? (
        <Stepper
          title={field.title}
          value={Number(box.value)}
          least={field.minimum}
          most={field.maximum}
          input={{ ...shared, ...box }}
          onStep={(next) => set(String(next))}
        />
      ) : (
        <input {...shared} {...box} type="text" autocomplete="off" />
      )}
      <div id={`${id}-help`}>
        <Problems problems={field.problems} placed={false} />
        <p class="help">
          {field.help} {field.type === "dice" && "Dice work too: 2d6."}
          {field.type === "list" && "Put commas between them."}
        </p>
      </div>
    </div>
  );
}
