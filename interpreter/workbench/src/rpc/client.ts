import { signal } from "@preact/signals";
import { problemText } from "../components/format";
import type { Channel, ChannelListener } from "../platform/platform";
import type { Problem, Progress, TraceLine } from "./protocol";

/** The service refused a request. `trace` has what had happened up to then. */
export class Refusal extends Error {
  readonly problems: Problem[];
  readonly trace: TraceLine[];

  constructor(
    message: string,
    data?: { problems?: Problem[]; trace?: TraceLine[]; mend?: string },
  ) {
    super(message);
    const plain = { message, mend: data?.mend ?? "", code: "", place: null, fix: null };
    this.problems = data?.problems ?? [{ severity: "error", ...plain }];
    this.trace = data?.trace ?? [];
  }

  /** The first problem and its mend, as sentences. */
  get text(): string {
    return problemText(this.problems[0] ?? { message: this.message, mend: "" });
  }

  static from(error: unknown): Refusal {
    if (error instanceof Refusal) return error;
    return new Refusal(error instanceof Error ? error.message : String(error));
  }
}

export class Disconnected extends Error {
  constructor() {
    super("The workbench has stopped.");
  }
}

interface Incoming {
  id?: number;
  result?: unknown;
  error?: { message: string; data?: object };
  method?: string;
  params?: { token: number; value: Progress };
}

interface Pending {
  resolve(result: unknown): void;
  reject(error: Error): void;
  onProgress?(progress: Progress): void;
}

/** The calling end of a JSON-RPC channel. */
export class RpcClient {
  readonly isOpen = signal(true);
  private readonly channel: Channel;
  private readonly pending = new Map<number, Pending>();
  private lastId = 0;

  constructor(connect: (listener: ChannelListener) => Channel) {
    this.channel = connect({
      message: (message) => this.receive(message as Incoming),
      lost: () => this.failAll(),
    });
  }

  request<T>(method: string, params: object, onProgress?: Pending["onProgress"]): Promise<T> {
    if (!this.isOpen.peek()) return Promise.reject(new Disconnected());
    const id = ++this.lastId;
    this.channel.send({ jsonrpc: "2.0", id, method, params });
    return new Promise((resolve, reject) => {
      this.pending.set(id, { resolve: resolve as Pending["resolve"], reject, onProgress });
    });
  }

  notify(method: string, params: object): void {
    if (this.isOpen.peek()) this.channel.send({ jsonrpc: "2.0", method, params });
  }

  close(): void {
    this.channel.close();
    this.failAll();
  }

  private receive({ id, result, error, method, params }: Incoming): void {
    if (method === "$/progress" && params) {
      this.pending.get(params.token)?.onProgress?.(params.value);
    } else if (id !== undefined) {
      const pending = this.pending.get(id);
      this.pending.delete(id);
      if (error) pending?.reject(new Refusal(error.message, error.data));
      else pending?.resolve(result);
    }
  }

  private failAll(): void {
    this.isOpen.value = false;
    for (const pending of this.pending.values()) pending.reject(new Disconnected());
    this.pending.clear();
  }
}
