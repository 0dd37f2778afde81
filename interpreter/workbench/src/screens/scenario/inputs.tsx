import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { Dialog, useModal } from "../../components/Dialog";
import { NameField, Stepper } from "../../components/fields";
import { idOf } from "./sides";

type BoxEvent = { currentTarget: HTMLInputElement };

/** Makes what is being typed count. On an iPhone, a tap on a button does not leave the box. */
export function leaveBox(): void {
  if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

/** A whole number. What is typed counts once the box is left, since 2 is on the way to 25. */
export function Count(props: {
  label: string;
  id?: string;
  value: number;
  least?: number;
  most?: number;
  onChange(value: number): void;
}) {
  const { label, value, least = 1, most = 999 } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const set = (wanted: number) => {
    const next = Math.min(most, Math.max(least, Math.round(wanted)));
    setTyped(null);
    if (!Number.isNaN(next) && next !== value) props.onChange(next);
  };
  const input = {
    id: props.id,
    inputMode: "numeric",
    "aria-label": label,
    value: typed ?? value,
    onInput: (event: BoxEvent) => setTyped(event.currentTarget.value),
    onChange: (event: BoxEvent) => set(Number.parseFloat(event.currentTarget.value)),
  };
  return (
    <Stepper
      class="count"
      title={label.toLowerCase()}
      {...{ value, least, most, input }}
      onStep={set}
    />
  );
}

/** Text that counts once the box is left, or Enter is pressed. */
export function LateText(props: {
  label: string;
  value: string;
  placeholder?: string;
  onChange(value: string): void;
}) {
  const [typed, setTyped] = useState<string | null>(null);
  return (
    <input
      type="text"
      autocomplete="off"
      dir="auto"
      aria-label={props.label}
      placeholder={props.placeholder}
      value={typed ?? props.value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        props.onChange(event.currentTarget.value.trim());
        setTyped(null);
      }}
    />
  );
}

/** Asks for the name of a side or a zone. */
export function NameDialog(props: {
  title: string;
  action: string;
  name?: string;
  taken: string[];
  onName(name: string): void;
  onClose(): void;
}) {
  const [typed, setTyped] = useState(props.name?.replaceAll("-", " ") ?? "");
  const name = idOf(typed);
  const isTaken = name !== props.name && props.taken.includes(name);
  const isPlain = /^[a-z][a-z0-9-]*$/.test(name);
  return (
    <Dialog
      title={props.title}
      action={props.action}
      disabled={!isPlain || isTaken}
      onClose={props.onClose}
      onSubmit={() => {
        props.onName(name);
        props.onClose();
      }}
    >
      <NameField maxLength={40} value={typed} onChange={setTyped} />
      {isTaken && <p class="error-text">Something else here has that name.</p>}
      {name && !isPlain && (
        <p class="error-text">Start with a letter, and use only a to z, digits and spaces.</p>
      )}
    </Dialog>
  );
}

/** A large dialog whose changes count at once. On a phone it fills the screen. */
export function Sheet(props: {
  title: string;
  action: string;
  tools?: ComponentChildren;
  onClose(): void;
  children: ComponentChildren;
}) {
  const [dialog, id] = [useModal(), useId()];
  return (
    <dialog ref={dialog} class="army-sheet" aria-labelledby={id} onClose={props.onClose}>
      <header>
        {/* It takes the focus, so that a phone does not open its keyboard unasked. */}
        <h2 id={id} tabIndex={-1}>
          {props.title}
        </h2>
        {props.tools}
        <button
          type="button"
          class="button primary"
          onClick={() => {
            leaveBox();
            props.onClose();
          }}
        >
          {props.action}
        </button>
      </header>
      {props.children}
    </dialog>
  );
}
