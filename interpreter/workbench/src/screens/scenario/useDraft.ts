import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft, Review, ScenarioChoices } from "../../rpc/scenarioProtocol";
import { useAnswer } from "../../state/useAnswer";
import { useWorkbench } from "../../state/workbench";

/** Changes of one `group` that follow each other quickly are undone as one. */
export type Change = (make: (now: Draft) => Partial<Draft>, group?: string) => Promise<void>;

/** What every part of the editor is given. */
export interface Editing {
  id: string;
  draft: Draft;
  choices: ScenarioChoices;
  review: Review | undefined;
  /** Whether the rules' text has caught up with the draft. */
  isCurrent: boolean;
  change: Change;
}

/**
 * A scenario that shows each change at once, and is read from the text again once that has caught
 * up. Changes that are made while one is being written are written together.
 */
export function useDraft(id: string) {
  const bench = useWorkbench();
  const answer = useAnswer("scenario", { id }, { despiteErrors: true });
  const [ahead, setAhead] = useState<Partial<Draft> | null>(null);
  const [isWriting, setWriting] = useState(false);
  const queue = useRef<{ waiting: Partial<Draft> | null; done: Promise<void> | null }>({
    waiting: null,
    done: null,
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
    while (now.waiting) {
      const changes = now.waiting;
      now.waiting = null;
      await bench.tryEdit("edit_scenario", { id, changes }, group && `${id}.${group}`);
    }
    now.done = null;
    setWriting(false);
  };
  const change: Change = async (make, group = "") => {
    if (!latest.current) return;
    const [changes, now] = [make(latest.current), queue.current];
    // An offer to undo an earlier change would now undo this one.
    bench.notice.value = null;
    latest.current = { ...latest.current, ...changes };
    setAhead((before) => ({ ...before, ...changes }));
    now.waiting = { ...now.waiting, ...changes };
    now.done ??= write(group);
    await now.done;
  };
  return {
    answer,
    draft,
    change,
    isCurrent: !ahead && answer.state === "current",
    written: () => queue.current.done,
  };
}
