import { signal } from "@preact/signals";
import type { Files, Problem } from "../rpc/protocol";
import type { Platform, RulesetStorage } from "./platform";

const UNKEPT = "unkept";

export interface Offer {
  /** A game as it comes, or rules from a link. */
  sort: "game" | "shared";
  name: string;
  files: Files;
  warnings: Problem[];
  /** Saved games are kept under this name until the rules are. */
  gamesName: string;
}

/** Rules that are open without being in storage. The first change keeps them, as new house rules. */
export class UnkeptRules {
  /** Stands in for the real one, both before and after. */
  readonly platform: Platform;
  readonly kept = signal<{ name: string; where: string } | null>(null);
  /** Goes up when the services must start again, to find a new picture. */
  readonly restarts = signal(0);
  private keeping: Promise<void> | null = null;
  private firstVersions: Record<string, string> = {};

  constructor(
    private readonly real: Platform,
    readonly offer: Offer,
  ) {
    const stored = real.storage;
    const realVersion = (name: string, version: string) =>
      version === UNKEPT ? (this.firstVersions[name] ?? version) : version;
    const storage: RulesetStorage = {
      ...stored,
      open: async () => {
        await stored.openGame?.(offer.gamesName);
        return { where: `Not kept yet: ${location.pathname}${location.search}`, canAddFiles: true };
      },
      changes: async (versions) => {
        if (this.kept.peek()) {
          const known = Object.entries(versions).map(([k, old]) => [k, realVersion(k, old)]);
          return stored.changes(Object.fromEntries(known));
        }
        const unread = Object.entries(offer.files).filter(([name]) => !(name in versions));
        return Object.fromEntries(unread.map(([name, text]) => [name, { text, version: UNKEPT }]));
      },
      write: async (name, text, version) => {
        await this.keep();
        return stored.write(name, text, version && realVersion(name, version));
      },
      addPicture: async (name, data) => {
        await this.keep();
        const path = await stored.addPicture(name, data);
        this.restarts.value++;
        return path;
      },
    };
    this.platform = {
      ...real,
      storage,
      startService: (_, ...rest) => real.startService(this.kept.peek()?.name ?? "", ...rest),
    };
  }

  /** Never overwrites. */
  keep(): Promise<void> {
    this.keeping ??= this.create().catch((error) => {
      this.keeping = null;
      throw error;
    });
    return this.keeping;
  }

  private async create(): Promise<void> {
    const { storage, games } = this.real;
    const [latest] = await games.list().catch(() => []);
    const inPlay = latest && (await games.read(latest.name).catch(() => null));
    const name = await storage.create(this.offer.name, this.offer.files);
    const { where } = await storage.open(name);
    for (const [file, found] of Object.entries(await storage.changes({}))) {
      if (found) this.firstVersions[file] = found.version;
    }
    // The game in progress comes along. If it cannot, it is still where it was.
    if (latest && inPlay) await games.create(latest.name, inPlay).catch(() => {});
    this.kept.value = { name, where };
  }
}
