import { signal } from "@preact/signals";
import type { ChannelListener } from "../platform/platform";
import { type EngineFiles, EngineStore } from "./engineFiles";
import type { Publication } from "./publication";
import type { FromWorker, Setup, ToWorker } from "./worker";
import PythonWorker from "./worker?worker&inline";

export type Loading =
  | { stage: "download"; share: number }
  | { stage: "start" | "python" | "rules" | "ready" | "done" }
  | { stage: "failed"; reason: string };

/** One service's use of a worker. */
export interface Lease {
  post(message: ToWorker): void;
  end(): void;
}

/** A second worker with no work is ended after this long, to free its memory. */
const IDLE_MS = 30_000;
/** A second worker waits this long for the first one's snapshot, before it starts without. */
const SNAPSHOT_WAIT_MS = 3000;

/** Starts workers, from a snapshot if there is one, and lends them to services. */
export class Engine {
  /** How far the first worker has come. It is "done" once it has answered all that it was asked. */
  readonly loading = signal<Loading>({ stage: "download", share: 0 });
  readonly files: Promise<EngineFiles>;
  readonly isReturnVisit: Promise<boolean>;
  readonly store: EngineStore;
  private snapshot: Promise<Blob | null>;
  private onSnapshot = () => {};
  private readonly firstSnapshot = new Promise<void>((resolve) => {
    this.onSnapshot = resolve;
  });
  /** The one worker that prepares itself while idle, and makes snapshots. */
  private first: EngineWorker | null = null;
  /** The first worker, while no service is using it. */
  private spare: EngineWorker | null;

  constructor(private readonly publication: Publication) {
    this.store = new EngineStore(publication);
    this.snapshot = this.store.snapshot();
    this.isReturnVisit = this.snapshot.then(Boolean);
    this.files = this.store.files((share) =>
      this.report(share < 1 ? { stage: "download", share } : { stage: "start" }),
    );
    this.spare = this.startWorker();
  }

  lease(ruleset: string, listener: ChannelListener): Lease {
    const worker = this.spare?.isAlive ? this.spare : this.startWorker();
    this.spare = null;
    worker.listener = listener;
    worker.post({ type: "open", ruleset });
    return {
      post: (message) => worker.listener === listener && worker.post(message),
      end: () => worker.listener === listener && this.release(worker),
    };
  }

  /** A worker that is in the middle of a request can only be stopped by ending it. */
  private release(worker: EngineWorker): void {
    worker.listener = null;
    if (worker.unanswered || worker !== this.first) worker.end();
    else this.spare = worker;
  }

  private startWorker(): EngineWorker {
    const isFirst = !this.first?.isAlive;
    const worker = new EngineWorker({
      setup: async () => {
        if (!isFirst && !(await this.snapshot)) {
          const late = new Promise((resolve) => setTimeout(resolve, SNAPSHOT_WAIT_MS));
          await Promise.race([this.firstSnapshot, late]);
        }
        const [files, snapshot] = await Promise.all([this.files, this.snapshot]);
        const game = this.publication.home ?? "";
        return { type: "start", files, snapshot, game, makesSnapshots: isFirst };
      },
      isKept: isFirst,
      loading: (loading) => isFirst && this.report(loading),
      snapshot: (snapshot) => {
        this.snapshot = Promise.resolve(snapshot);
        this.onSnapshot();
        this.store.keepSnapshot(snapshot).then((kept) => {
          this.snapshot = Promise.resolve(kept);
        });
      },
      badSnapshot: () => {
        this.snapshot = this.store.dropSnapshot().then(() => null);
      },
    });
    if (isFirst) this.first = worker;
    return worker;
  }

  private report(loading: Loading): void {
    if (!["done", "failed"].includes(this.loading.peek().stage)) this.loading.value = loading;
  }
}

interface WorkerOwner {
  /** It is not ended for being idle. */
  isKept: boolean;
  setup(): Promise<Setup>;
  loading(loading: Loading): void;
  snapshot(snapshot: Blob): void;
  badSnapshot(): void;
}

/** Holds messages until its worker is ready, and tries again if a snapshot fails to start. */
class EngineWorker {
  listener: ChannelListener | null = null;
  unanswered = 0;
  isAlive = true;
  private worker: Worker | undefined;
  private waiting: ToWorker[] | null = [];
  private isFromSnapshot = false;
  private idleTimer: number | undefined;

  constructor(private readonly owner: WorkerOwner) {
    this.start();
  }

  post(message: ToWorker): void {
    clearTimeout(this.idleTimer);
    if (message.type === "rpc" && "id" in message.message) this.unanswered++;
    if (this.waiting) this.waiting.push(message);
    else this.worker?.postMessage(message);
  }

  end(): void {
    this.isAlive = false;
    this.worker?.terminate();
  }

  private async start(): Promise<void> {
    try {
      const setup = await this.owner.setup();
      if (!this.isAlive) return;
      this.isFromSnapshot = !!setup.snapshot;
      this.worker = new PythonWorker();
      this.worker.onmessage = ({ data }) => this.receive(data);
      this.worker.onerror = (event) => this.fail(event.message || "Its worker could not start.");
      this.worker.postMessage(setup);
    } catch (error) {
      this.isFromSnapshot = false;
      this.fail(error instanceof Error ? error.message : String(error));
    }
  }

  private receive(data: FromWorker): void {
    if (data.type === "failed") this.fail(data.reason);
    else if (data.type === "snapshot") this.owner.snapshot(data.snapshot);
    else if (data.type === "rpc") {
      const message = JSON.parse(data.text);
      if ("id" in message) this.unanswered--;
      this.listener?.message(message);
    } else {
      this.owner.loading({ stage: data.stage });
      if (data.stage !== "ready") return;
      for (const message of this.waiting ?? []) this.worker?.postMessage(message);
      this.waiting = null;
    }
    if (!this.waiting && !this.unanswered) this.rest();
  }

  /** A service that loses its worker starts another when it is next asked something. */
  private rest(): void {
    this.owner.loading({ stage: "done" });
    if (this.owner.isKept) return;
    clearTimeout(this.idleTimer);
    this.idleTimer = window.setTimeout(() => {
      this.end();
      this.listener?.lost();
    }, IDLE_MS);
  }

  private fail(reason: string): void {
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    if (this.waiting && this.isFromSnapshot) {
      console.warn(`Starting again without the snapshot. ${reason}`);
      this.owner.badSnapshot();
      this.start();
      return;
    }
    this.isAlive = false;
    this.owner.loading({ stage: "failed", reason });
    this.listener?.lost();
  }
}
