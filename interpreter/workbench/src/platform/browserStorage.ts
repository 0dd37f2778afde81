import { Refusal } from "../rpc/client";
import { BrowserDatabase, type Records, type StoredRecord } from "./browserDatabase";
import { fromBase64 } from "./files";
import type { GameStorage, RulesetStorage, StoredFile } from "./platform";

/**
 * Keeps rulesets, their pictures and their saved games in this browser. Each folder of a site has
 * a database of its own, so that publications on one site keep apart.
 */
export function browserStorage(): {
  storage: RulesetStorage;
  games: GameStorage;
  pictures(ruleset: string): Promise<Record<string, Uint8Array>>;
} {
  const folder = new URL(".", location.href).pathname;
  const database = new BrowserDatabase(`brickrules:${folder}`);
  /** The open ruleset's name, or `@` and the name of a game that has no house rules. */
  let opened = "";

  const pictures = async (ruleset: string) => {
    const prefix = `picture/${ruleset}/`;
    const found = under(prefix, await database.read(prefix));
    return Object.fromEntries(found.map(([path, { bytes }]) => [path, bytes ?? new Uint8Array()]));
  };

  const storage: RulesetStorage = {
    trouble: database.trouble,
    hasUnstored: () => database.hasUnstored,
    async library() {
      const records = await database.read("ruleset/", "file/");
      const details = under("ruleset/", records).map(([name, { title, parent }]) => {
        const times = under(`file/${name}/`, records).map(([, file]) => file.modified);
        return [name, { title, parent, modified: Math.max(0, ...times) }] as const;
      });
      details.sort(([, one], [, other]) => other.modified - one.modified);
      const rulesets = details.map(([name]) => name);
      return { opened: null, rulesets, game: null, details: Object.fromEntries(details) };
    },
    create(wanted, files, newPictures = {}) {
      askToPersist();
      return database.change(["ruleset/"], (found, put) => {
        const name = unusedName(wanted, (one) => found.has(`ruleset/${one}`));
        put(`ruleset/${name}`, {});
        for (const [file, text] of Object.entries(files)) put(`file/${name}/${file}`, { text });
        for (const [path, data] of Object.entries(newPictures)) {
          put(`picture/${name}/${path}`, { bytes: fromBase64(data) });
        }
        return name;
      });
    },
    async open(name) {
      if (!(await database.read(`ruleset/${name}`)).has(`ruleset/${name}`)) {
        throw new Error(`there are no house rules called ${name} in this browser`);
      }
      opened = name;
      return { where: `${name}, in this browser's storage for ${folder}`, canAddFiles: true };
    },
    async openGame(game) {
      opened = `@${game}`;
    },
    async changes(versions) {
      const prefix = `file/${opened}/`;
      const files = new Map(under(prefix, await database.read(prefix)));
      if (!files.size) throw deleted();
      const names = [...new Set([...Object.keys(versions), ...files.keys()])];
      const changed = names.filter((name) => files.get(name)?.version !== versions[name]);
      return Object.fromEntries(changed.map((name) => [name, storedFile(files.get(name))]));
    },
    async write(name, text, version) {
      const [key, ruleset] = [`file/${opened}/${name}`, `ruleset/${opened}`];
      const result = await database.change([key, ruleset], (found, put) => {
        if (!found.has(ruleset)) return null;
        const theirs = storedFile(found.get(key));
        return (theirs?.version ?? null) === version
          ? { saved: true as const, version: put(key, { text }) }
          : { saved: false as const, theirs };
      });
      if (!result) throw deleted();
      return result;
    },
    async addPicture(name, data) {
      const [bytes, prefix] = [fromBase64(data), `picture/${opened}/`];
      const suffix = bytes[0] === 0xff ? "jpeg" : "png";
      const pathOf = (stem: string) => `pictures/${stem}.${suffix}`;
      const wanted = name.replace(/[^\w-]+/g, "-").slice(0, 60);
      return database.change([`${prefix}pictures/${wanted}`], (found, put) => {
        const path = pathOf(unusedName(wanted, (stem) => found.has(prefix + pathOf(stem))));
        put(prefix + path, { bytes });
        return path;
      });
    },
    pictures: () => pictures(opened),
    async describe(title, parent) {
      const key = `ruleset/${opened}`;
      await database.change([key], (found, put) => {
        const old = found.get(key);
        if (old && (old.title !== title || old.parent !== parent)) put(key, { title, parent });
      });
    },
    async remove(name) {
      const prefixes = ["file", "picture", "game"].map((sort) => `${sort}/${name}/`);
      await database.change(prefixes, (found, put) => {
        for (const key of [`ruleset/${name}`, ...found.keys()]) put(key, null);
      });
    },
  };

  const keyOf = (name: string) => `game/${opened}/${name}`;
  const games: GameStorage = {
    async list() {
      const prefix = keyOf("");
      return under(prefix, await database.read(prefix))
        .map(([name, { modified }]) => ({ name, modified }))
        .sort((one, other) => other.modified - one.modified);
    },
    async read(name) {
      const key = keyOf(name);
      const text = (await database.read(key)).get(key)?.text;
      if (text === undefined) throw new Error(`there is no saved game called ${name}`);
      return text;
    },
    create(wanted, text) {
      askToPersist();
      const prefix = keyOf("");
      return database.change([prefix], (found, put) => {
        const name = unusedName(wanted, (one) => found.has(prefix + one));
        put(prefix + name, { text });
        return name;
      });
    },
    append(name, text, length) {
      const key = keyOf(name);
      return database.change([key], (found, put) => {
        const old = found.get(key)?.text;
        return old?.length === length && !!put(key, { text: old + text });
      });
    },
    async remove(name) {
      const key = keyOf(name);
      await database.change([], (_, put) => put(key, null));
    },
  };

  return { storage, games, pictures };
}

/** The records whose keys start with `prefix`, each with the rest of its key. */
function under(prefix: string, records: Records): [string, StoredRecord][] {
  const found = [...records].filter(([key]) => key.startsWith(prefix));
  return found.map(([key, record]) => [key.slice(prefix.length), record]);
}

function deleted(): Refusal {
  const mend = "to keep them, download a zip under Share";
  return new Refusal("these house rules were deleted in another tab", { mend });
}

function storedFile(record: StoredRecord | undefined): StoredFile | null {
  return record ? { text: record.text ?? "", version: record.version } : null;
}

/** Adds a number if need be, before any ending: `duel.jsonl` gives `duel-2.jsonl`. */
function unusedName(wanted: string, isTaken: (name: string) => boolean): string {
  let name = wanted;
  for (let n = 2; isTaken(name); n++) name = wanted.replace(/(\.\w+)?$/, `-${n}$1`);
  return name;
}

/** Without this, a browser that is short of room may throw the work away. */
function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}
