/** Runs tasks one at a time, in the order given. One that fails does not stop the rest. */
export class SerialQueue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(task: () => Promise<T>): Promise<T> {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  /** Waits for every task, including one that is added as soon as another ends. */
  async idle(): Promise<void> {
    for (let awaited: unknown; awaited !== this.last; ) {
      awaited = this.last;
      await awaited;
      await new Promise((resolve) => setTimeout(resolve));
    }
  }
}
