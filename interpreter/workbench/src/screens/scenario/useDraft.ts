import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft, Review, ScenarioChoices } from "../../rpc/scenarioProtocol";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** Gives whether it was written. Changes of one `group` that follow each other quickly are undone as one. */
type Change = (make: (now: Draft) => Partial<Draft>, group?: string) => Promise<boolean>;

/** What every part of the editor is given. */
export interface Editing {
  id: string;
  draft: Draft;
  choices: ScenarioChoices;
  review: Review | undefined;
  /** Whether the rules' text has caught up with the draft. */
  isCurrent: boolean;
  change: Change;
  /** Once the latest change is written, tells the user of it and offers to undo it. */
  announce(text: string): Promise<void>;
}

/**
 * Shows changes to a scenario at once, and writes them to the YAML in the background. Those that
 * are made during one write are written together in the next.
 */
export function useDraft(id: string) {
  const bench = useWorkbench();
  const answer = useAnswer("scenario", { id }, { despiteErrors: true });
  const [ahead, setAhead] = useState<Partial<Draft> | null>(null);
  const [isWriting, setWriting] = useState(false);
  const queue = useRef<{
    waiting: Partial<Draft> | null;
    done: Promise<boolean> | null;
    count: number;
  }>({
    waiting: null,
    done: null,
    count: 0,
  });
  const draft = answer.value && { ...answer.value.draft, ...ahead };
  const latest = useRef(draft);
  latest.current = draft;

  useEffect(() => {
    if (!queue.current.done && answer.state !== "working") setAhead(null);
  }, [isWriting, answer.state, ahead]);

  const write = async (group: string) => {
    const now = queue.current;
    setWriting(true);
    let isWritten = true;
    while (now.waiting) {
      const changes = now.waiting;
      now.waiting = null;
      const step = group && `${id}.${group}`;
      isWritten = (await bench.tryEdit("edit_scenario", { id, changes }, step)) && isWritten;
    }
    now.done = null;
    setWriting(false);
    return isWritten;
  };
  const change: Change = async (make, group = "") => {
    if (!latest.current) return false;
    const [changes, now] = [make(latest.current), queue.current];
    now.count++;
    latest.current = { ...latest.current, ...changes };
    setAhead((before) => ({ ...before, ...changes }));
    now.waiting = { ...now.waiting, ...changes };
    now.done ??= write(group);
    return now.done;
  };
  const announce = async (text: string) => {
    const { done, count } = queue.current;
    // After a later change, Undo would take back that one instead.
    if ((await done) && count === queue.current.count) bench.notice.value = { text, canUndo: true };
  };
  return {
    answer,
    draft,
    change,
    announce,
    isCurrent: !ahead && answer.state === "current",
    written: () => queue.current.done,
  };
}
