/**
 * Keeps one whole publication for use offline. It never touches the visitor's work, which is not
 * in a cache. It imports nothing, since it must be one script.
 */

/** `brickrules publish` puts this above the script. */
declare const OFFLINE: { version: string; files: string[] };

interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};
const HOME = worker.registration.scope;
/** One site may have several publications. `engineFiles.ts` uses the same name. */
const CACHE_PREFIX = `brickrules ${HOME} `;
const CACHE = CACHE_PREFIX + OFFLINE.version;
/** These files have a hash of their content in their names. */
const UNCHANGING = /^(assets|engine)\//;
const PATIENCE_MS = 1500;

worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const { url, method } = event.request;
  if (method !== "GET" || !url.startsWith(HOME)) return;
  const path = url.slice(HOME.length).replace(/[?#].*/, "");
  if (path === "" || path === "index.html") event.respondWith(newestPage());
  else if (UNCHANGING.test(path) || OFFLINE.files.includes(path)) event.respondWith(file(path));
});

/** If any file is missing, this fails, and the older publication stays in use. */
async function keepAll(): Promise<void> {
  const cache = await caches.open(CACHE);
  const page = await download("index.html");
  const text = await page.text();
  if (!text.includes(OFFLINE.version)) throw new Error("The page is of another publication.");
  await Promise.all(
    OFFLINE.files.map(async (path) => {
      if (await cache.match(HOME + path)) return;
      const older = UNCHANGING.test(path) && (await caches.match(HOME + path));
      await cache.put(HOME + path, older || (await download(path)));
    }),
  );
  // A new response, since some hosts redirect index.html, and a page cannot be a cached redirect.
  await cache.put(HOME, new Response(text, { headers: { "Content-Type": "text/html" } }));
  await worker.skipWaiting();
}

async function dropOlder(): Promise<void> {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

async function download(path: string): Promise<Response> {
  const response = await fetch(HOME + path, {
    cache: UNCHANGING.test(path) ? "default" : "no-cache",
  });
  if (!response.ok) throw new Error(`${path} gave status ${response.status}.`);
  return response;
}

/** The host's page if it answers soon, so that a newer publication is used at once. */
async function newestPage(): Promise<Response> {
  const kept = await caches.match(HOME, { cacheName: CACHE });
  const newest = download("index.html").then(
    async (page) => new Response(await page.blob(), { headers: { "Content-Type": "text/html" } }),
  );
  if (!kept) return newest;
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([newest.catch(() => kept), late]);
}

async function file(path: string): Promise<Response> {
  return (await caches.match(HOME + path)) ?? fetch(HOME + path);
}
