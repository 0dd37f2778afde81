import { Minus, Plus, RotateCcw } from "lucide-preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { IconButton } from "../../components/controls";
import { capital } from "../../components/format";
import { Problems } from "../../components/Problems";
import type { Field } from "../../rpc/protocol";
import { useWorkbench } from "../../state/workbench";

type Save = (text: string) => Promise<unknown>;

/**
 * The text for a box whose value makes a round trip through the rules. What was typed stays in the
 * box until the rules have caught up and the box is left, or something else changes them.
 */
export function useTyped(value: string, isCurrent: boolean, save: Save) {
  const { documents } = useWorkbench();
  const [typed, setTyped] = useState<string | null>(null);
  const [isFocused, setFocused] = useState(false);
  const [savedAt, setSavedAt] = useState<number | null>(null);
  const waiting = useRef<{ text: string | null; isSaving: boolean }>({
    text: null,
    isSaving: false,
  });
  const revision = documents.revision.value;

  useEffect(() => {
    if (savedAt !== null && isCurrent && (!isFocused || revision !== savedAt)) setTyped(null);
  }, [savedAt, isCurrent, isFocused, revision]);

  const set = async (text: string) => {
    setTyped(text);
    setSavedAt(null);
    const queue = waiting.current;
    queue.text = text;
    if (queue.isSaving) return;
    queue.isSaving = true;
    while (queue.text !== null) {
      const next = queue.text;
      queue.text = null;
      await save(next);
    }
    queue.isSaving = false;
    setSavedAt(documents.revision.peek());
  };
  const box = {
    value: typed ?? value,
    onFocus: () => setFocused(true),
    onBlur: () => setFocused(false),
    onInput: (event: { currentTarget: { value: string } }) => set(event.currentTarget.value),
  };
  return { box, set };
}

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
  const number = Number(box.value);
  const stepper = (step: number) => {
    const next = Math.round((number + step) * 1e6) / 1e6;
    const fits = next >= (field.minimum ?? -Infinity) && next <= (field.maximum ?? Infinity);
    return (
      <button
        type="button"
        tabIndex={-1}
        aria-label={`${step > 0 ? "Raise" : "Lower"} ${field.title}`}
        disabled={!fits}
        onClick={() => set(String(next))}
      >
        {step > 0 ? <Plus size={15} /> : <Minus size={15} />}
      </button>
    );
  };
  const onArrow = (event: KeyboardEvent) => {
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!step || Number.isNaN(number)) return;
    event.preventDefault();
    set(String(number + step));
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
          {field.choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : field.type === "number" || field.type === "dice" ? (
        <div class="stepper">
          {stepper(-1)}
          <input {...shared} {...box} type="text" autocomplete="off" onKeyDown={onArrow} />
          {stepper(1)}
        </div>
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
