import type { Answers, Method, Progress } from "./protocol";
import { SerialQueue } from "./serialQueue";
import type { Service } from "./service";

/** A new service takes about this long to start, so a job that is not wanted gets this to finish. */
const GRACE_MS = 700;

/** Runs slow requests one at a time in a service of their own, so that typing never waits. */
export class JobQueue {
  private readonly queue = new SerialQueue();

  constructor(readonly service: Service) {}

  /** An answer that is only `done` out of `total` is asked for again, behind any other job. */
  async run<M extends Method>(
    method: M,
    params: object,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void = () => {},
  ): Promise<Answers[M]> {
    for (;;) {
      const answer = await this.queue.run(() => this.runNow(method, params, signal, onProgress));
      const { done = 0, total = 0 } = answer as Partial<Progress>;
      if (done >= total) return answer;
      onProgress({ done, total });
    }
  }

  private async runNow<M extends Method>(
    method: M,
    params: object,
    signal: AbortSignal,
    onProgress: (progress: Progress) => void,
  ): Promise<Answers[M]> {
    signal.throwIfAborted();
    let timer: number | undefined;
    const endSoon = () => {
      timer = window.setTimeout(() => this.service.end(), GRACE_MS);
    };
    signal.addEventListener("abort", endSoon);
    try {
      return await this.service.ask(method, params, onProgress);
    } finally {
      signal.removeEventListener("abort", endSoon);
      clearTimeout(timer);
    }
  }
}
