import { signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { SerialQueue } from "../rpc/serialQueue";

/** The version of what is stored, which docs/storage-formats.md describes. */
const FORMAT = 1;
const STORE = "records";
/** Some browsers neither open a database nor refuse to. */
const OPEN_MS = 8000;

export interface StoredRecord {
  key: string;
  /** Changes with each write. */
  version: string;
  modified: number;
  text?: string;
  bytes?: Uint8Array;
  /** Of a ruleset, as it last loaded: its title, and that of the game it extends. */
  title?: string;
  parent?: string;
}

export type Records = Map<string, StoredRecord>;
type Content = Omit<StoredRecord, "key" | "version" | "modified">;
/** Sets a record, or for null removes it. Gives its new version. */
type Put = (key: string, content: Content | null) => string;

/** A change that the browser has not taken, with the version that it was made from. */
interface Unstored {
  record: StoredRecord | null;
  base: string | undefined;
}

/**
 * Records in IndexedDB. What the browser will not take stays in memory, where it is read like the
 * rest, and is offered again with each later change.
 */
export class BrowserDatabase {
  /** Why work is not being kept, in a sentence. */
  readonly trouble = signal<string | null>(null);
  private readonly unstored = new Map<string, Unstored>();
  /** The records as they were last read or written, for when the database is lost. */
  private readonly lastSeen: Records = new Map();
  private connection: Promise<IDBPDatabase> | null = null;
  private readonly queue = new SerialQueue();

  constructor(private readonly name: string) {}

  get hasUnstored(): boolean {
    return [...this.unstored.values()].some((change) => change.record);
  }

  /** The records whose keys start with any of `prefixes`. */
  read(...prefixes: string[]): Promise<Records> {
    return this.queue.run(async () => {
      await this.attempt((db) => this.refresh(db.transaction(STORE).store, prefixes));
      return this.current(prefixes);
    });
  }

  /** Reads and writes as one step, which no other tab can come between. */
  change<T>(prefixes: string[], decide: (found: Records, put: Put) => T): Promise<T> {
    return this.queue.run(async () => {
      let decided: { result: T } | undefined;
      const decideOnce = () => {
        decided ??= { result: decide(this.current(prefixes), (...one) => this.put(...one)) };
        return decided.result;
      };
      const taken = await this.attempt((db) =>
        this.store(db, prefixes, decideOnce, () => true).catch(async (error) => {
          // Removals make room, so they must not fail along with what did not fit.
          await this.store(db, [], () => {}, isRemoval).catch(() => {});
          throw error;
        }),
      );
      if (taken) this.trouble.value = this.unstored.size ? OVERTAKEN : null;
      return decideOnce();
    });
  }

  private async store(
    db: IDBPDatabase,
    prefixes: string[],
    decide: () => unknown,
    isWanted: (change: Unstored) => boolean,
  ): Promise<true> {
    const transaction = db.transaction(STORE, "readwrite");
    transaction.done.catch(() => {});
    const written: string[] = [];
    try {
      await this.refresh(transaction.store, prefixes);
      decide();
      for (const [key, change] of this.unstored) {
        const stored: StoredRecord | undefined = await transaction.store.get(key);
        if (!isWanted(change) || (change.record && stored?.version !== change.base)) continue;
        await (change.record
          ? transaction.store.put(change.record)
          : transaction.store.delete(key));
        written.push(key);
      }
    } catch (error) {
      if (!transaction.error) transaction.abort();
      throw error;
    }
    await transaction.done;
    for (const key of written) {
      apply(this.lastSeen, key, this.unstored.get(key)?.record);
      this.unstored.delete(key);
    }
    return true;
  }

  private put(key: string, content: Content | null): string {
    const version = crypto.getRandomValues(new Uint32Array(2)).join("-");
    const record = content && { ...content, key, version, modified: Date.now() };
    const { base } = this.unstored.get(key) ?? { base: this.lastSeen.get(key)?.version };
    this.unstored.set(key, { record, base });
    return version;
  }

  private async refresh(
    store: { getAll(range: IDBKeyRange): Promise<StoredRecord[]> },
    prefixes: string[],
  ): Promise<void> {
    const ranges = prefixes.map((prefix) => IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    const found = await Promise.all(ranges.map((range) => store.getAll(range)));
    for (const [key] of within(this.lastSeen, prefixes)) this.lastSeen.delete(key);
    for (const record of found.flat()) this.lastSeen.set(record.key, record);
  }

  private current(prefixes: string[]): Records {
    const found = new Map(within(this.lastSeen, prefixes));
    for (const [key, { record }] of within(this.unstored, prefixes)) apply(found, key, record);
    return found;
  }

  /** Gives undefined, and says why in `trouble`, if the browser refuses. */
  private async attempt<T>(work: (db: IDBPDatabase) => Promise<T>): Promise<T | undefined> {
    let db: IDBPDatabase | undefined;
    try {
      db = await this.connect();
      return await work(db).catch(async (error) => {
        if (error?.name === "QuotaExceededError") throw error;
        // A phone may drop the connection of a page that was in the background.
        db?.close();
        this.connection = null;
        return work(await this.connect());
      });
    } catch (error) {
      this.trouble.value = TROUBLES[(error as Error | null)?.name ?? ""] ?? REFUSED;
      return undefined;
    }
  }

  private connect(): Promise<IDBPDatabase> {
    this.connection ??= new Promise((resolve, reject) => {
      setTimeout(reject, OPEN_MS);
      const opening: Promise<IDBPDatabase> = openDB(this.name, FORMAT, {
        upgrade: (db) => db.createObjectStore(STORE, { keyPath: "key" }),
        blocking: async () => (await opening).close(),
      });
      opening.then((db) => {
        this.connection = opening;
        resolve(db);
      }, reject);
    });
    return this.connection;
  }
}

const REFUSED = "This browser does not let the page keep anything.";
const OVERTAKEN = "Another tab has saved a different version of this work.";
const TROUBLES: Record<string, string> = {
  QuotaExceededError: "This browser's storage is full.",
  VersionError:
    "The work in this browser was saved by a newer Brickrules. Go online and reload to reach it.",
};

function isRemoval({ record }: Unstored): boolean {
  return record === null;
}

function within<T>(byKey: Map<string, T>, prefixes: string[]): [string, T][] {
  return [...byKey].filter(([key]) => prefixes.some((prefix) => key.startsWith(prefix)));
}

function apply(records: Records, key: string, record?: StoredRecord | null): void {
  if (record) records.set(key, record);
  else records.delete(key);
}
