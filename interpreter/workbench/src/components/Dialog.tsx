import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef } from "preact/hooks";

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
