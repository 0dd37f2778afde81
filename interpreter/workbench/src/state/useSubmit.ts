import { useRef, useState } from "preact/hooks";
import { Refusal } from "../rpc/client";
import type { Problem } from "../rpc/protocol";

/** Runs a form's action once at a time, and keeps the problems of one that was refused. */
export function useSubmit<Args extends unknown[]>(action: (...args: Args) => Promise<unknown>) {
  const [isBusy, setBusy] = useState(false);
  const [problems, setProblems] = useState<Problem[]>([]);
  // A second Enter can come before the form is drawn as busy.
  const isRunning = useRef(false);
  const submit = async (...args: Args) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setProblems([]);
    await action(...args).catch((error) => setProblems(Refusal.from(error).problems));
    isRunning.current = false;
    setBusy(false);
  };
  return { submit, isBusy, problems };
}
