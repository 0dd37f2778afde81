import { useEffect, useRef, useState } from "preact/hooks";
import { useWorkbench } from "./workbench";

export type Save = (text: string) => Promise<unknown>;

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
