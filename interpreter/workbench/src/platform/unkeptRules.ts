import { signal } from "@preact/signals";
import type { Files, Problem } from "../rpc/protocol";
import type { Platform, RulesetStorage } from "./platform";

const UNKEPT = "unkept";

/** What was opened, before it has a place in storage. */
export interface OriginalRules {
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
  /** Serves the files from memory until they are kept, and from storage after that. */
  readonly platform: Platform;
  readonly kept = signal<{ name: string; where: string } | null>(null);
  /** Goes up when the services must start again, to find a new picture. */
  readonly restarts = signal(0);
  private keeping: Promise<void> | null = null;
  private firstVersions: Record<string, string> = {};

  constructor(
    private readonly real: Platform,
    readonly original: OriginalRules,
  ) {
    const stored = real.storage;
    const realVersion = (name: string, version: string) =>
      version === UNKEPT ? (this.firstVersions[name] ?? version) : version;
    const storage: RulesetStorage = {
      ...stored,
      open: async () => {
        await stored.openGame?.(original.gamesName);
        return { where: `Not kept yet: ${location.pathname}${location.search}`, canAddFiles: true };
      },
      changes: async (versions) => {
        if (this.kept.peek()) {
          const known = Object.entries(versions).map(([k, old]) => [k, realVersion(k, old)]);
          return stored.changes(Object.fromEntries(known));
        }
        const unread = Object.entries(original.files).filter(([name]) => !(name in versions));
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
    // Oldest first, so that the copies are listed in the same order.
    const saved = (await games.list().catch(() => [])).reverse();
    const texts = await Promise.all(saved.map((game) => games.read(game.name).catch(() => null)));
    const name = await storage.create(this.original.name, this.original.files);
    const { where } = await storage.open(name);
    for (const [file, found] of Object.entries(await storage.changes({}))) {
      if (found) this.firstVersions[file] = found.version;
    }
    // A saved game that cannot be copied is still where it was.
    for (const [index, game] of saved.entries()) {
      if (texts[index]) await games.create(game.name, texts[index]).catch(() => {});
    }
    this.kept.value = { name, where };
  }
}
