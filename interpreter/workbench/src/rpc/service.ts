import type { Platform, ServiceUse } from "../platform/platform";
import { Disconnected, RpcClient } from "./client";
import type { Answers, Files, Method, Progress } from "./protocol";

/** A service that is sent the current text before each request, and restarted if it has ended. */
export class Service {
  private client: RpcClient | null = null;
  private sent: Files = {};
  private isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly ruleset: string,
    private readonly texts: () => Files,
    private readonly use: ServiceUse = "editing",
  ) {}

  /** One of the workbench's own requests. */
  ask<M extends Method>(
    method: M,
    params: object = {},
    onProgress?: (progress: Progress) => void,
  ): Promise<Answers[M]> {
    return this.request(`brickrules/${method}`, params, onProgress);
  }

  /** Like `ask`, but if the service ends before it answers, a new one is asked once more. */
  askWithRetry<M extends Method>(method: M, params: object = {}): Promise<Answers[M]> {
    return this.ask(method, params).catch((error) => {
      if (error instanceof Disconnected) return this.ask(method, params);
      throw error;
    });
  }

  request<T>(
    method: string,
    params: object,
    onProgress?: (progress: Progress) => void,
  ): Promise<T> {
    if (this.isClosed) return Promise.reject(new Disconnected());
    if (!this.client?.isOpen.peek()) {
      this.client = new RpcClient((listener) =>
        this.platform.startService(this.ruleset, listener, this.use),
      );
      this.sent = {};
    }
    const texts = this.texts();
    const changed = Object.keys({ ...this.sent, ...texts })
      .filter((name) => texts[name] !== this.sent[name])
      .map((name) => [name, texts[name] ?? null]);
    if (changed.length) {
      this.client.notify("brickrules/set_files", { files: Object.fromEntries(changed) });
    }
    this.sent = texts;
    return this.client.request<T>(method, params, onProgress);
  }

  /** Stops whatever it is doing. The next request starts it again. */
  end(): void {
    this.client?.close();
  }

  /** Ends it for good. */
  close(): void {
    this.isClosed = true;
    this.end();
  }
}
