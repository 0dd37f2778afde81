import { type LucideIcon, Plus } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Origin } from "../rpc/protocol";
import { type Choices, isEmpty, Options } from "./fields";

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

/** A button that opens the system's own list, and acts on what is picked. */
export function PickButton(props: {
  label: string;
  /** For screen readers, where `label` alone would not be clear. */
  description?: string;
  icon?: LucideIcon;
  choices: Choices;
  onPick(id: string): void;
}) {
  const Icon = props.icon ?? Plus;
  if (isEmpty(props.choices)) return null;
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
        <Options choices={props.choices} />
      </select>
    </span>
  );
}

/** A button that opens the system's file chooser. */
export function FileButton(props: {
  accept?: string;
  isSmall?: boolean;
  disabled?: boolean;
  onFile(file: File): void;
  children: ComponentChildren;
}) {
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class={props.isSmall ? "button small" : "button"}
        disabled={props.disabled}
        onClick={() => chooser.current?.click()}
      >
        {props.children}
      </button>
      <input
        ref={chooser}
        type="file"
        accept={props.accept}
        hidden
        onChange={({ currentTarget: input }) => {
          if (input.files?.[0]) props.onFile(input.files[0]);
          // So that the same file can be chosen again.
          input.value = "";
        }}
      />
    </>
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

/** `otherwise` says what a result is, if it is not exact. */
export function ExactBadge({ isExact, otherwise }: { isExact: boolean; otherwise: string }) {
  return (
    <span class={isExact ? "badge good" : "badge changed"}>{isExact ? "Exact" : otherwise}</span>
  );
}

export function OriginBadge({ origin }: { origin: Origin }) {
  if (origin === "parent") return null;
  return <span class={`badge ${origin}`}>{origin === "own" ? "Yours" : "Changed"}</span>;
}
