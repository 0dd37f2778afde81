import { batch, computed, signal } from "@preact/signals";
import type { RulesetStorage, StoredFile } from "../platform/platform";
import { Disconnected, Refusal } from "../rpc/client";
import type { Files } from "../rpc/protocol";
import { SerialQueue } from "../rpc/serialQueue";
import { History } from "./history";
import { recall, remember } from "./memory";

/** Unsaved text, with the version of the file that it was made from. */
type Drafts = Record<string, { text: string; version: string | null }>;

const SAVE_DELAY_MS = 350;
const POLL_MS = 1500;

/** The text of the ruleset's own files. It saves them, and notices when others change them. */
export class Documents {
  readonly texts = signal<Files>({});
  /** Goes up with each change to any text. */
  readonly revision = signal(0);
  /** For each file that changed in storage while it had unsaved text: what is stored now. */
  readonly conflicts = signal<Record<string, StoredFile | null>>({});
  readonly failure = signal<Refusal | Disconnected | null>(null);
  /** False while the browser refuses to keep the unsaved text for a later visit. */
  readonly areDraftsKept = signal(true);
  readonly history = new History();
  private readonly stored = signal<Record<string, StoredFile>>({});
  readonly unsaved = computed(() =>
    Object.keys(this.texts.value).filter(
      (name) => this.texts.value[name] !== this.stored.value[name]?.text,
    ),
  );
  private readonly work = new SerialQueue();
  private timer: number | undefined;
  private ownDrafts: string[] = [];
  private isClosed = false;

  constructor(
    private readonly storage: RulesetStorage,
    public where: string,
  ) {}

  /** Reads the files, and brings back any text that an earlier visit could not save. */
  async load(): Promise<void> {
    const drafts = recall<Drafts>(this.draftsKey, {});
    this.takeChanges(await this.storage.changes({}));
    for (const [name, draft] of Object.entries(drafts)) {
      const stored = this.stored.value[name] ?? null;
      if (draft.text === stored?.text) continue;
      if (draft.version !== (stored?.version ?? null)) this.setConflict(name, stored);
      this.change({ [name]: draft.text });
    }
    this.ownDrafts = Object.keys(drafts);
    this.synchronize(POLL_MS);
  }

  /** Saves what it can now. The rest stays unsaved. */
  save(): Promise<void> {
    return this.work.run(() => this.saveAll()).catch(() => {});
  }

  /** Saves what it can, and then leaves storage alone. */
  async close(): Promise<void> {
    this.isClosed = true;
    clearTimeout(this.timer);
    await this.save();
    this.keepDrafts();
  }

  /** For rules that were opened before they had a place in storage. */
  moveTo(where: string): void {
    remember(this.draftsKey, null);
    this.where = where;
    this.keepDrafts();
  }

  /** With a `group` of null, it is no step of its own for Undo. */
  change(files: Files, group: string | null = ""): void {
    const texts = this.texts.value;
    const names = Object.keys(files).filter((name) => files[name] !== texts[name]);
    if (!names.length) return;
    const before = Object.fromEntries(names.map((name) => [name, texts[name] ?? ""]));
    batch(() => {
      if (group === null) this.history.amend(files);
      else this.history.record(before, files, group);
      this.setTexts(files);
    });
  }

  undo(): void {
    this.setTexts(this.history.undo());
  }

  redo(): void {
    this.setTexts(this.history.redo());
  }

  /** Whichever version is not kept is one Undo away. */
  resolve(name: string, keep: "mine" | "theirs"): void {
    const [theirs, mine] = [this.conflicts.value[name] ?? null, this.texts.value[name] ?? ""];
    const [kept, other] = keep === "mine" ? [mine, theirs?.text ?? ""] : [theirs?.text ?? "", mine];
    batch(() => {
      this.conflicts.value = withKey(this.conflicts.value, name, undefined);
      this.stored.value = withKey(this.stored.value, name, theirs ?? undefined);
      this.history.record({ [name]: other }, { [name]: kept }, "");
      if (keep === "theirs" && !theirs)
        this.texts.value = withKey<string>(this.texts.value, name, undefined);
      this.setTexts(keep === "mine" || theirs ? { [name]: kept } : {});
    });
  }

  private get draftsKey(): string {
    return `drafts:${this.where}`;
  }

  private setTexts(files: Files | undefined): void {
    if (!files) return;
    batch(() => {
      this.texts.value = { ...this.texts.value, ...files };
      this.revision.value++;
    });
    this.keepDrafts();
    this.synchronize(SAVE_DELAY_MS);
  }

  private keepDrafts(): void {
    // Another tab may have drafts of other files.
    const drafts = recall<Drafts>(this.draftsKey, {});
    for (const name of this.ownDrafts) delete drafts[name];
    this.ownDrafts = this.unsaved.value;
    for (const name of this.ownDrafts) {
      const version = name in this.conflicts.value ? "" : this.stored.value[name]?.version;
      drafts[name] = { text: this.texts.value[name] ?? "", version: version ?? null };
    }
    const isKept = remember(this.draftsKey, Object.keys(drafts).length ? drafts : null);
    this.areDraftsKept.value = isKept || !this.ownDrafts.length;
  }

  private synchronize(delay: number): void {
    clearTimeout(this.timer);
    if (this.isClosed) return;
    this.timer = window.setTimeout(() => {
      this.work.run(async () => {
        try {
          await this.saveAll();
          const versions = Object.entries(this.stored.value).map(([k, file]) => [k, file.version]);
          this.takeChanges(await this.storage.changes(Object.fromEntries(versions)));
          this.failure.value = null;
        } catch (error) {
          this.failure.value = error instanceof Disconnected ? error : Refusal.from(error);
        }
        this.keepDrafts();
        if (this.failure.value instanceof Disconnected) return;
        const isWaiting = this.unsaved.value.some((name) => !(name in this.conflicts.value));
        this.synchronize(isWaiting && !this.failure.value ? SAVE_DELAY_MS : POLL_MS);
      });
    }, delay);
  }

  private async saveAll(): Promise<void> {
    for (const name of this.unsaved.value.filter((one) => !(one in this.conflicts.value))) {
      const text = this.texts.value[name] ?? "";
      const result = await this.storage.write(name, text, this.stored.value[name]?.version ?? null);
      if (result.saved) {
        this.stored.value = withKey(this.stored.value, name, { text, version: result.version });
      } else {
        this.takeChanges({ [name]: result.theirs });
      }
    }
  }

  private takeChanges(changes: Record<string, StoredFile | null>): void {
    batch(() => {
      for (const [name, theirs] of Object.entries(changes)) {
        if (this.unsaved.value.includes(name) && this.texts.value[name] !== theirs?.text) {
          this.setConflict(name, theirs);
          continue;
        }
        this.conflicts.value = withKey(this.conflicts.value, name, undefined);
        this.stored.value = withKey(this.stored.value, name, theirs ?? undefined);
        this.texts.value = withKey(this.texts.value, name, theirs?.text);
        this.history.forget(name);
        this.revision.value++;
      }
    });
  }

  private setConflict(name: string, theirs: StoredFile | null): void {
    this.conflicts.value = withKey(this.conflicts.value, name, theirs);
  }
}

/** A copy with the key set, or for undefined left out. */
function withKey<T>(record: Record<string, T>, key: string, value: T | undefined) {
  const { [key]: _, ...rest } = record;
  return value === undefined ? rest : { ...record, [key]: value };
}
