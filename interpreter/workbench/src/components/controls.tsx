import { signal } from "@preact/signals";
import { type LucideIcon, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";
import type { Choice, ChoiceGroup, Origin } from "../rpc/protocol";

export function IconButton(props: {
  icon: LucideIcon;
  label: string;
  disabled?: boolean;
  onClick(): void;
}) {
  const { icon: Icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon size={17} />
    </button>
  );
}

/** A label above a control, which `children` makes with the id that it is given. */
export function Labelled(props: { label: string; children(id: string): ComponentChildren }) {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{props.label}</label>
      {props.children(id)}
    </div>
  );
}

/** A group with no title gives plain options. */
export function Options({ groups }: { groups: ChoiceGroup[] }) {
  const options = (choices: Choice[]) =>
    choices.map((choice) => (
      <option key={choice.id} value={choice.id} title={choice.text}>
        {choice.title}
      </option>
    ));
  return (
    <>
      {groups.map(({ title, choices }) =>
        title && choices.length ? (
          <optgroup key={title} label={title}>
            {options(choices)}
          </optgroup>
        ) : (
          options(choices)
        ),
      )}
    </>
  );
}

/** A button that opens the system's own list, and acts on what is picked. */
export function PickButton(props: {
  label: string;
  /** For screen readers, where `label` alone would not be clear. */
  description?: string;
  icon?: LucideIcon;
  groups: ChoiceGroup[];
  onPick(id: string): void;
}) {
  const Icon = props.icon ?? Plus;
  if (props.groups.every((group) => !group.choices.length)) return null;
  return (
    <span class="pick-button">
      <Icon size={14} />
      <span aria-hidden="true">{props.label}</span>
      <select
        aria-label={props.description ?? props.label}
        value=""
        onKeyDown={(event) => {
          // In a closed list, these keys would pick the first choice unseen.
          if (/^(Arrow|Page|End$|\S$)/.test(event.key) && !event.ctrlKey && !event.metaKey) {
            if (!("showPicker" in HTMLSelectElement.prototype)) return;
            event.preventDefault();
            event.currentTarget.showPicker();
          }
        }}
        onChange={({ currentTarget: select }) => {
          const id = select.value;
          select.value = "";
          if (id) props.onPick(id);
        }}
      >
        <option value="">{props.label}…</option>
        <Options groups={props.groups} />
      </select>
    </span>
  );
}

export function Segments<T extends string>(props: {
  label: string;
  value: T;
  choices: { id: T; title: string }[];
  onPick(id: T): void;
}) {
  return (
    <fieldset class="segments" aria-label={props.label}>
      {props.choices.map(({ id, title }) => (
        <button
          key={id}
          type="button"
          aria-pressed={id === props.value}
          onClick={() => props.onPick(id)}
        >
          {title}
        </button>
      ))}
    </fieldset>
  );
}

export function Switch(props: { label: string; checked: boolean; onChange(on: boolean): void }) {
  return (
    <label class="switch-row">
      <input
        type="checkbox"
        class="switch"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** The open modal dialogs, with the topmost last. */
export const openModals = signal<HTMLDialogElement[]>([]);

/** A ref for a `<dialog>` that is open for as long as it is drawn. */
export function useModal() {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const element = dialog.current;
    if (!element) return;
    element.showModal();
    openModals.value = [...openModals.peek(), element];
    return () => {
      openModals.value = openModals.peek().filter((other) => other !== element);
      opener?.focus();
    };
  }, []);
  return dialog;
}

/** A modal form. With no `action`, it can only be closed. */
export function Dialog(props: {
  title: string;
  action?: string;
  disabled?: boolean;
  onSubmit?(): void;
  onClose(): void;
  children: ComponentChildren;
}) {
  const [dialog, id] = [useModal(), useId()];
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={props.onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault();
          props.onSubmit?.();
        }}
      >
        <h2 id={id}>{props.title}</h2>
        {props.children}
        <div class="row end">
          <button type="button" class="button" onClick={props.onClose}>
            {props.action ? "Cancel" : "Close"}
          </button>
          {props.action && (
            <button type="submit" class="button primary" disabled={props.disabled}>
              {props.action}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}

export function Empty(props: { icon: LucideIcon; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty">
      <span class="empty-icon">
        <props.icon size={26} />
      </span>
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

export function PageHeader(props: { title: string; about: string; children?: ComponentChildren }) {
  return (
    <div class="page-header">
      <div>
        <h1>{props.title}</h1>
        <p class="quiet">{props.about}</p>
      </div>
      {props.children}
    </div>
  );
}

export function OriginBadge({ origin }: { origin: Origin }) {
  if (origin === "parent") return null;
  return <span class={`badge ${origin}`}>{origin === "own" ? "Yours" : "Changed"}</span>;
}
