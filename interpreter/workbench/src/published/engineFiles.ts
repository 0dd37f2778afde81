import type { EnginePart, PackedFile, Publication } from "./publication";

/** Still compressed. The page holds them, so it can start a worker whatever happens to the host. */
export type EngineFiles = Record<EnginePart, Blob>;

export function unpack(packed: Blob, type = ""): Response {
  const stream = packed.stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

const SNAPSHOT = "engine/snapshot";
/** A snapshot only saves time, so it must never take the room that someone's work needs. */
const SPARE_BYTES = 200_000_000;

/** Downloads the engine, and keeps it and its snapshot in the service worker's cache, if it may. */
export class EngineStore {
  private readonly cache: Promise<Cache | null>;

  constructor(private readonly publication: Publication) {
    const name = `brickrules ${new URL(".", location.href)} ${publication.version}`;
    this.cache = (async () => caches.open(name))().catch(() => null);
  }

  /** `onProgress` is given the share that has come, from 0 to 1. */
  async files(onProgress: (share: number) => void): Promise<EngineFiles> {
    const parts = Object.entries(this.publication.engine);
    const total = parts.reduce((sum, [, { size }]) => sum + size, 0);
    let done = 0;
    const count = (bytes: number) => {
      done += bytes;
      onProgress(Math.min(1, done / total));
    };
    const blobs = parts.map(async ([name, file]) => [name, await this.fetch(file, count)]);
    return Object.fromEntries(await Promise.all(blobs));
  }

  /** The rulebook or the cards. */
  async page(file: PackedFile): Promise<Blob> {
    const page = await unpack(await this.fetch(file, () => {})).blob();
    return new Blob([page], { type: "text/html" });
  }

  snapshot(): Promise<Blob | null> {
    return this.read(SNAPSHOT);
  }

  /** Gives the stored copy if there is one, since that is on disk and not in memory. */
  async keepSnapshot(snapshot: Blob): Promise<Blob> {
    const room = await navigator.storage?.estimate?.().catch(() => null);
    // Older versions of Safari do not say, and allow a gigabyte.
    const free = (room?.quota ?? Infinity) - (room?.usage ?? 0);
    if (free < snapshot.size + SPARE_BYTES) return snapshot;
    return ((await this.write(SNAPSHOT, snapshot)) && (await this.snapshot())) || snapshot;
  }

  async dropSnapshot(): Promise<void> {
    await (await this.cache)?.delete(SNAPSHOT).catch(() => {});
  }

  private async fetch({ path, size }: PackedFile, count: (bytes: number) => void): Promise<Blob> {
    const kept = await this.read(path);
    if (kept?.size === size) {
      count(size);
      return kept;
    }
    const response = await fetch(path);
    if (!response.ok || !response.body) throw new Error(`${path} is missing from this site.`);
    const [reader, chunks] = [response.body.getReader(), [] as BlobPart[]];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      count(next.value.length);
    }
    const blob = new Blob(chunks);
    if (blob.size !== size) throw new Error(`${path} did not arrive whole.`);
    await this.write(path, blob);
    return blob;
  }

  private async read(path: string): Promise<Blob | null> {
    try {
      return (await (await (await this.cache)?.match(path))?.blob()) ?? null;
    } catch {
      return null;
    }
  }

  private async write(path: string, blob: Blob): Promise<boolean> {
    const written = (await this.cache)?.put(path, new Response(blob));
    return (await written?.then(() => true).catch(() => false)) ?? false;
  }
}
