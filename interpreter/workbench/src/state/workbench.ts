import { batch, computed, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Platform } from "../platform/platform";
import type { OriginalRules, UnkeptRules } from "../platform/unkeptRules";
import { Disconnected, Refusal } from "../rpc/client";
import { JobQueue } from "../rpc/jobs";
import type { Answers, EditMethod, Outline, Position, Problem } from "../rpc/protocol";
import { SerialQueue } from "../rpc/serialQueue";
import { Service } from "../rpc/service";
import { Documents } from "./documents";

const LINT_DELAY_MS = 1500;
/** How long closing waits for edits that are under way. */
const CLOSING_MS = 10_000;
const CHECK_LOST = new Refusal("the rules could not be checked, because the checker has stopped", {
  mend: "make any change to try again, or reload the page",
});
let firstNotice = "";

/** Something to tell the user in passing. With either flag, it goes when the text next changes. */
export interface Notice {
  text: string;
  /** It reports the latest step in the history, and offers to undo it. */
  canUndo?: boolean;
  /** It says why something was not done, so it is shown over any dialog. */
  isRefusal?: boolean;
}

/** For the next workbench that opens. */
export function noticeOnOpening(text: string): void {
  firstNotice = text;
}

/** An open ruleset: its text, the services that answer for it, and the latest check. */
export class Workbench {
  readonly service: Service;
  readonly jobs: JobQueue;
  readonly outline = signal<Outline | null>(null);
  readonly problems = signal<Problem[]>([]);
  /** The revision that was last checked, and whether it was free of errors. */
  readonly checked = signal({ revision: -1, ok: false });
  readonly isChecked = computed(
    () => this.checked.value.revision === this.documents.revision.value,
  );
  readonly notice = signal<Notice | null>(null);
  /** Whether some edit is not in storage yet, perhaps because the service is still working it out. */
  readonly isUnsaved = computed(
    () => this.editsUnderWay.value > 0 || this.documents.unsaved.value.length > 0,
  );
  private readonly editsUnderWay = signal(0);
  private readonly edits = new SerialQueue();
  private isChecking = false;
  private readonly disposers: (() => void)[] = [];
  isClosing = false;

  private constructor(
    readonly platform: Platform,
    readonly name: string,
    readonly documents: Documents,
    readonly canAddFiles: boolean,
    readonly unkept?: UnkeptRules,
  ) {
    const texts = () => documents.texts.peek();
    this.service = new Service(platform, name, texts);
    this.jobs = new JobQueue(new Service(platform, name, texts, "jobs"));
  }

  static async open(platform: Platform, name: string, unkept?: UnkeptRules): Promise<Workbench> {
    const { where, canAddFiles } = await platform.storage.open(name);
    const documents = new Documents(platform.storage, where);
    await documents.load();
    const bench = new Workbench(platform, name, documents, canAddFiles, unkept);
    await bench.check();
    bench.whileOpen(
      effect(() => bench.checkSoon(documents.revision.value)),
      documents.history.done.subscribe(() => {
        const { canUndo, isRefusal } = bench.notice.peek() ?? {};
        if (canUndo || isRefusal) bench.notice.value = null;
      }),
    );
    if (firstNotice) bench.notice.value = { text: firstNotice };
    firstNotice = "";
    return bench;
  }

  /** What was opened, for as long as it has not been kept in storage. */
  get unkeptOriginal(): OriginalRules | null {
    return this.unkept && !this.unkept.kept.value ? this.unkept.original : null;
  }

  /** Each is called when the workbench closes. */
  whileOpen(...disposers: (() => void)[]): void {
    this.disposers.push(...disposers);
  }

  async close(): Promise<void> {
    this.isClosing = true;
    // The first save keeps new house rules, which makes one more edit, to their title.
    const finished = this.edits
      .idle()
      .then(() => this.documents.save())
      .then(() => this.edits.idle());
    await Promise.race([finished, new Promise((resolve) => setTimeout(resolve, CLOSING_MS))]);
    await this.documents.close();
    for (const dispose of this.disposers) dispose();
    this.service.close();
    this.jobs.service.close();
  }

  /** Each starts again when it is next asked something. */
  endServices(): void {
    this.service.end();
    this.jobs.service.end();
  }

  /** Has the service work out an edit, and applies it. Edits are made in the order asked for. */
  edit<M extends EditMethod>(
    method: M,
    params: object,
    group: string | null = "",
  ): Promise<Answers[M]> {
    this.editsUnderWay.value = this.editsUnderWay.peek() + 1;
    const made = this.edits.run(async () => {
      for (;;) {
        const revision = this.documents.revision.peek();
        const answer = await this.service.askWithRetry(method, params);
        if (revision !== this.documents.revision.peek()) continue;
        this.documents.change(answer.files, group);
        return answer;
      }
    });
    return made.finally(() => {
      this.editsUnderWay.value = this.editsUnderWay.peek() - 1;
    });
  }

  /** Like `edit`, but a failure becomes a notice. Gives whether it worked. */
  async tryEdit(method: EditMethod, params: object, group = ""): Promise<boolean> {
    try {
      await this.edit(method, params, group);
      return true;
    } catch (error) {
      this.reportFailure("That could not be changed.", error);
      return false;
    }
  }

  /** `what` is a sentence that says what failed. The error's reason and mend follow it. */
  reportFailure(what: string, error: unknown): void {
    this.notice.value = { text: `${what} ${Refusal.from(error).text}`, isRefusal: true };
  }

  canFix({ fix }: Problem): boolean {
    return !!fix && this.isChecked.value && fix.place.file in this.documents.texts.value;
  }

  applyFix(problem: Problem): void {
    if (!problem.fix || !this.canFix(problem)) return;
    const { file, range } = problem.fix.place;
    const text = this.documents.texts.value[file] ?? "";
    const [start, end] = [offsetIn(text, range.start), offsetIn(text, range.end)];
    this.documents.change({ [file]: text.slice(0, start) + problem.fix.text + text.slice(end) });
  }

  private checkSoon(revision: number): () => void {
    const stop = new AbortController();
    const lint = async () => {
      // A game as it comes has nothing of the user's to warn about, so it needs no second service.
      if (!this.checked.value.ok || this.unkeptOriginal?.sort === "game") return;
      const problems = await this.jobs.run("lint", {}, stop.signal).catch(() => null);
      if (problems && revision === this.documents.revision.value) this.problems.value = problems;
    };
    const timers = [setTimeout(() => this.check()), setTimeout(lint, LINT_DELAY_MS)];
    return () => {
      timers.forEach(clearTimeout);
      stop.abort();
    };
  }

  /** One check at a time, so that quick typing cannot pile them up. */
  private async check(): Promise<void> {
    if (this.isChecking) return;
    this.isChecking = true;
    while (!this.isChecked.value) {
      const revision = this.documents.revision.value;
      const answer = await this.service.askWithRetry("check").catch((error) => {
        const { problems } = error instanceof Disconnected ? CHECK_LOST : Refusal.from(error);
        return { ok: false, problems, outline: null };
      });
      batch(() => {
        this.checked.value = { revision, ok: answer.ok };
        this.problems.value = answer.problems;
        if (answer.outline) this.outline.value = answer.outline;
      });
    }
    this.isChecking = false;
  }
}

function offsetIn(text: string, { line, character }: Position): number {
  const lines = text.split("\n");
  const start = lines.slice(0, line).reduce((sum, one) => sum + one.length + 1, 0);
  return Math.min(text.length, start + Math.min(character, lines[line]?.length ?? 0));
}

export const WorkbenchContext = createContext<Workbench | null>(null);

export function useWorkbench(): Workbench {
  const bench = useContext(WorkbenchContext);
  if (!bench) throw new Error("No ruleset is open.");
  return bench;
}
