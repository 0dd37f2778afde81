import { History } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { href } from "../state/router";
import type { Answer } from "../state/useAnswer";
import { Problems } from "./Problems";

const SLOW_MS = 500;

/** Shows an answer, with progress while it is slow. One that is not current is marked as old. */
export function Result<T>(props: { answer: Answer<T>; children(value: T): ComponentChildren }) {
  const { value, state, refusal, progress, cancel, retry } = props.answer;
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    setSlow(false);
    const timer = setTimeout(() => setSlow(state === "working"), SLOW_MS);
    return () => clearTimeout(timer);
  }, [state]);
  const old = value === undefined ? "" : "Out of date. ";
  return (
    <div class="result" data-state={state} aria-busy={state === "working"}>
      {state === "working" && isSlow && (
        <div class="working">
          <span>Working it out…</span>
          {progress?.total ? (
            <progress
              key="known"
              aria-label="Progress"
              value={progress.done}
              max={progress.total}
            />
          ) : (
            <progress key="unknown" aria-label="Progress" />
          )}
          <button type="button" class="button small" onClick={cancel}>
            Cancel
          </button>
        </div>
      )}
      {state === "broken" && (
        <p class="old-note">
          <History size={15} />
          <span>
            {old}
            <a href={href(["rules"])}>Fix the problem in the rules</a> to see this as it is now.
          </span>
        </p>
      )}
      {state === "cancelled" && (
        <p class="old-note">
          <History size={15} />
          <span>Cancelled. {old}</span>
          <button type="button" class="button small" onClick={retry}>
            Start again
          </button>
        </p>
      )}
      {refusal && <Problems problems={refusal.problems} />}
      {value !== undefined && !refusal && <div class="result-value">{props.children(value)}</div>}
    </div>
  );
}
