import { signal } from "@preact/signals";
import type { Files } from "../rpc/protocol";

/** The text of some files, before and after one step. */
interface Step {
  before: Files;
  after: Files;
  group: string;
  time: number;
}

const PAUSE_MS = 900;
const MOST_STEPS = 500;

/** One undo history for forms and text, in every file. */
export class History {
  readonly done = signal<Step[]>([]);
  readonly undone = signal<Step[]>([]);

  /** Steps of one `group` that follow each other quickly, such as typing, are undone as one. */
  record(before: Files, after: Files, group: string): void {
    const steps = this.done.value.slice(-MOST_STEPS);
    const [last, time] = [steps.at(-1), Date.now()];
    const joins = group && last?.group === group && time - last.time < PAUSE_MS;
    if (joins) steps.pop();
    steps.push({ before: joins ? last.before : before, after, group, time });
    this.done.value = steps;
    this.undone.value = [];
  }

  /** Makes a further change a part of the last step. */
  amend(after: Files): void {
    const steps = this.done.value;
    const last = steps.at(-1);
    if (last && Object.keys(after).every((name) => name in last.after)) {
      this.done.value = [...steps.slice(0, -1), { ...last, after: { ...last.after, ...after } }];
    }
  }

  undo(): Files | undefined {
    return this.move(this.done, this.undone)?.before;
  }

  redo(): Files | undefined {
    return this.move(this.undone, this.done)?.after;
  }

  /** Undo must not write over what another program has put in a file. */
  forget(name: string): void {
    for (const steps of [this.done, this.undone]) {
      steps.value = steps.value.filter((step) => !(name in step.after));
    }
  }

  private move(from: History["done"], to: History["done"]): Step | undefined {
    const step = from.value.at(-1);
    if (step) {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, { ...step, group: "" }];
    }
    return step;
  }
}
