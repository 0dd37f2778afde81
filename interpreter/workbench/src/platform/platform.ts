import type { ReadonlySignal } from "@preact/signals";

/** All that the app needs from where it runs: a way to the service, and a place to keep files. */
export interface Platform {
  storage: RulesetStorage;
  games: GameStorage;
  /** Only this computer can open the page, so a link needs the address of a publication. */
  isLocal?: boolean;
  /** Starts a new service for the ruleset of this name. Closing the channel must end its work. */
  startService(ruleset: string, listener: ChannelListener, use: ServiceUse): Channel;
}

/** A service for slow jobs may be given a lower priority. */
export type ServiceUse = "editing" | "jobs";

/** Carries JSON-RPC messages. Any that are sent before it is ready must wait their turn. */
export interface Channel {
  send(message: object): void;
  close(): void;
}

export interface ChannelListener {
  message(message: unknown): void;
  /** The other end has gone, without `close` being called. */
  lost(): void;
}

export interface StoredFile {
  text: string;
  /** Any text that changes whenever the file does. */
  version: string;
}

export interface Library {
  /** The ruleset to open at once. */
  opened: string | null;
  rulesets: string[];
  /** The game to offer first. */
  game: string | null;
  /** By name, where storage knows them. `parent` is the title of the game that it extends. */
  details?: Record<string, { title?: string; parent?: string; modified?: number; folder?: string }>;
}

export interface OpenedRuleset {
  /** Where it is kept, in words. It tells this ruleset from any other. */
  where: string;
  canAddFiles: boolean;
}

export type WriteResult =
  { saved: true; version: string } | { saved: false; theirs: StoredFile | null };

/** A method that fails rejects with an `Error` whose message can be shown. */
export interface RulesetStorage {
  library(): Promise<Library>;
  /** Never overwrites. `pictures` are in base 64, by path. Gives the name that it got. */
  create(
    name: string,
    files: Record<string, string>,
    pictures?: Record<string, string>,
  ): Promise<string>;
  /** Picks the ruleset that `changes` and `write` work on. */
  open(name: string): Promise<OpenedRuleset>;
  /** Picks no ruleset, so that the saved games are those of this game without house rules. */
  openGame?(game: string): Promise<void>;
  /** Every file whose version is not the one given, with null for one that is gone. */
  changes(versions: Record<string, string>): Promise<Record<string, StoredFile | null>>;
  /** Writes only if the file still has this version, or for null does not exist. */
  write(name: string, text: string, version: string | null): Promise<WriteResult>;
  /** Keeps a picture, given in base 64, where the service will find it. Gives its path. */
  addPicture(name: string, data: string): Promise<string>;
  /** The open ruleset's pictures, by path, if they are not in a folder that the user can reach. */
  pictures?(): Promise<Record<string, Uint8Array>>;
  /** Notes the open ruleset's `details` for the library. */
  describe?(title: string, parent: string): Promise<void>;
  /** Deletes a ruleset with its pictures and saved games. */
  remove?(name: string): Promise<void>;
  /** While work is only held in memory: why, in a sentence. */
  trouble?: ReadonlySignal<string | null>;
  hasUnstored?(): boolean;
}

/** The saved games of the open ruleset. Each is the text of a file that `brickrules play` reads. */
export interface GameStorage {
  /** Newest first. `modified` is in milliseconds, as from `Date.now()`. */
  list(): Promise<{ name: string; modified: number }[]>;
  read(name: string): Promise<string>;
  /** Never overwrites. Gives the name that the new game got. */
  create(name: string, text: string): Promise<string>;
  /** Adds to the end only if the text still has this length, and gives whether it did. */
  append(name: string, text: string, length: number): Promise<boolean>;
  remove(name: string): Promise<void>;
}
