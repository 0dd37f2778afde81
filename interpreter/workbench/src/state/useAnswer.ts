import { useLayoutEffect, useState } from "preact/hooks";
import { Refusal } from "../rpc/client";
import type { Answers, Method, Progress } from "../rpc/protocol";
import { perWorkbench } from "./perWorkbench";
import { useWorkbench } from "./workbench";

export interface Answer<T> {
  /** The latest answer, which is to the current text and question only if `state` is "current". */
  value: T | undefined;
  state: "current" | "working" | "refused" | "broken" | "cancelled";
  refusal: Refusal | undefined;
  progress: Progress | undefined;
  cancel(): void;
  retry(): void;
}

interface Options {
  /** It may be slow, so it goes to the job queue, and can be cancelled. */
  job?: boolean;
  /** It can be answered while the rules have errors. */
  despiteErrors?: boolean;
  delay?: number;
}

interface Outcome<T> {
  key: string;
  value?: T;
  refusal?: Refusal;
  isCancelled?: boolean;
}

const MOST_CACHED = 40;
/** So that a screen that is opened while the rules are broken has its last good results. */
const useLastAnswers = perWorkbench(() => new Map<string, unknown>());

function cache(lastAnswers: Map<string, unknown>, question: string, answer: unknown): void {
  lastAnswers.delete(question);
  lastAnswers.set(question, answer);
  for (const old of [...lastAnswers.keys()].slice(0, -MOST_CACHED)) lastAnswers.delete(old);
}

/** Asks the service, and again whenever the text or `params` change. With null, it waits. */
export function useAnswer<M extends Method>(
  method: M,
  params: object | null,
  { job = false, despiteErrors = false, delay = 0 }: Options = {},
): Answer<Answers[M]> {
  const [bench, lastAnswers] = [useWorkbench(), useLastAnswers()];
  const question = JSON.stringify([method, params]);
  const [outcome, setOutcome] = useState<Outcome<Answers[M]>>({
    key: "",
    value: despiteErrors ? undefined : (lastAnswers.get(question) as Answers[M] | undefined),
  });
  const [progress, setProgress] = useState<Progress>();
  const key = `${bench.documents.revision.value} ${question}`;
  const isBroken = !despiteErrors && !bench.checked.value.ok;
  const isWanted = params !== null && bench.isChecked.value && !isBroken && outcome.key !== key;

  useLayoutEffect(() => {
    if (!isWanted) return;
    const stop = new AbortController();
    const timer = setTimeout(async () => {
      const report = (now: Progress) => stop.signal.aborted || setProgress(now);
      const found = await (job
        ? bench.jobs.run(method, params, stop.signal, report)
        : bench.service.askWithRetry(method, params)
      ).then(
        (value) => ({ value }),
        (error) => ({ refusal: Refusal.from(error) }),
      );
      if ("value" in found) cache(lastAnswers, question, found.value);
      if (!stop.signal.aborted) setOutcome(({ value }) => ({ key, value, ...found }));
    }, delay);
    return () => {
      clearTimeout(timer);
      stop.abort();
      setProgress(undefined);
    };
  }, [key, isWanted]);

  const isSettled = outcome.key === key;
  const settled = outcome.isCancelled ? "cancelled" : outcome.refusal ? "refused" : "current";
  return {
    value: outcome.value,
    state: isSettled ? settled : isBroken ? "broken" : "working",
    refusal: isSettled ? outcome.refusal : undefined,
    progress,
    cancel: () => setOutcome(({ value }) => ({ key, value, isCancelled: true })),
    retry: () => setOutcome(({ value }) => ({ key: "", value })),
  };
}
