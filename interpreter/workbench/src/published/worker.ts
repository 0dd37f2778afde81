/** A web worker that runs `brickrules/_server/browser_worker.py` under Pyodide. */
import type { loadPyodide, PyodideAPI } from "pyodide";
import { info } from "pyodide/pyodide-lock.json";
import { type EngineFiles, unpack } from "./engineFiles";

export interface Setup {
  type: "start";
  files: EngineFiles;
  snapshot: Blob | null;
  /** The game that is likely to be opened, if one is known. */
  game: string;
  makesSnapshots: boolean;
}

export type ToWorker =
  | Setup
  | { type: "open"; ruleset: string }
  | { type: "pictures"; pictures: Record<string, Uint8Array> }
  | { type: "rpc"; message: object };

export type FromWorker =
  | { type: "stage"; stage: "python" | "rules" | "ready" }
  | { type: "rpc"; text: string }
  | { type: "snapshot"; snapshot: Blob }
  | { type: "failed"; reason: string };

interface PythonSide {
  open(ruleset: string): void;
  set_pictures(text: string): void;
  handle(text: string): void;
  prepare(): boolean;
  cached(): string;
}

const SITE = "/engine";
const IDLE_MS = 400;
/** Once prepared, it only collects garbage, which must not come between one tap and the next. */
const LONG_IDLE_MS = 5000;
const MOST_SNAPSHOT_BYTES = 200_000_000;
const START = `
import sys
sys.path.insert(0, "${SITE}")
sys.dont_write_bytecode = True
from brickrules._server.browser_worker import BrowserWorker`;

const post = (message: FromWorker) => postMessage(message);
let pyodide: PyodideAPI;
let python: PythonSide;
let makesSnapshots = false;
let isPrepared = false;
let saved = "";
let idleTimer: ReturnType<typeof setTimeout> | undefined;
let turn = Promise.resolve();

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  turn = turn.then(() => receive(data)).catch(fail);
};
// Pyodide only logs a failure to compile its WebAssembly, and then waits for ever.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => {
  const result = instantiate(...given);
  result.catch(fail);
  return result;
};

function fail(error: unknown): void {
  post({ type: "failed", reason: String(error).trim().split("\n").at(-1) ?? "" });
}

async function receive(message: ToWorker): Promise<void> {
  clearTimeout(idleTimer);
  switch (message.type) {
    case "start":
      makesSnapshots = message.makesSnapshots;
      await start(message);
      break;
    case "open":
      python.open(message.ruleset);
      break;
    case "pictures": {
      const encoded = Object.entries(message.pictures).map(([path, data]) => [path, base64(data)]);
      python.set_pictures(JSON.stringify(Object.fromEntries(encoded)));
      break;
    }
    case "rpc":
      python.handle(JSON.stringify(message.message));
      // A second worker is likely to be started from it soon.
      saveSnapshot();
  }
  if (makesSnapshots) idleTimer = setTimeout(prepare, isPrepared ? LONG_IDLE_MS : IDLE_MS);
}

/** In small steps, so that a request that comes meanwhile does not wait long. */
function prepare(): void {
  isPrepared = !python.prepare();
  if (isPrepared) saveSnapshot();
  else idleTimer = setTimeout(prepare);
}

/** A copy of Python's memory, with the engine imported and the game checked. */
function saveSnapshot(): void {
  if (!makesSnapshots || python.cached() === saved) return;
  saved = python.cached();
  try {
    const memory = pyodide.makeMemorySnapshot() as Uint8Array<ArrayBuffer>;
    if (memory.length > MOST_SNAPSHOT_BYTES) return;
    post({ type: "snapshot", snapshot: new Blob([memory]) });
  } catch (error) {
    console.warn("The next visit will start more slowly.", error);
  }
}

async function start({ files, snapshot, game }: Setup): Promise<void> {
  const unpacked = (name: keyof EngineFiles, type = "") => unpack(files[name], type);
  const imported = async (name: keyof EngineFiles) => {
    const script = new Blob([await unpacked(name).blob()], { type: "text/javascript" });
    return import(/* @vite-ignore */ URL.createObjectURL(script));
  };
  // Pyodide fetches its two large files. It gets them from here, and can reach nothing else.
  self.fetch = async (address) =>
    String(address).endsWith(".wasm")
      ? unpacked("pyodide.asm.wasm", "application/wasm")
      : unpacked("python_stdlib.zip");

  const archives = Promise.all([unpacked("python").json(), unpacked("games").json()]);
  const memory = snapshot?.arrayBuffer();
  const [loader, runtime] = await Promise.all([
    imported("pyodide.mjs"),
    imported("pyodide.asm.mjs"),
  ]);
  pyodide = await (loader.loadPyodide as typeof loadPyodide)({
    indexURL: "https://pyodide.invalid/",
    async createPyodideModule(settings) {
      const module = await runtime.default(settings);
      // Pyodide does not make room for a snapshot that is larger than its first memory.
      if (snapshot && snapshot.size > module.HEAP8.length) module.growMemory(snapshot.size);
      return module;
    },
    lockFileContents: JSON.stringify({ info, packages: {} }),
    env: { BRICKRULES_CACHE: "off" },
    _makeSnapshot: makesSnapshots,
    _loadSnapshot: memory,
  });
  post({ type: "stage", stage: "python" });

  // A snapshot holds no files.
  const [code, games] = await archives;
  writeFiles(SITE, code);
  writeFiles(`${SITE}/brickrules/bundled`, games);
  sendLinesOfOutput();
  if (!snapshot) {
    pyodide.runPython(START);
    post({ type: "stage", stage: "rules" });
    pyodide.runPython(`worker = BrowserWorker(${JSON.stringify(game)})`);
  }
  python = pyodide.globals.get("worker");
  if (snapshot) saved = python.cached();
  post({ type: "stage", stage: "ready" });
}

function writeFiles(root: string, files: Record<string, string | { base64: string }>): void {
  const [folders, encoder] = [new Set<string>(), new TextEncoder()];
  for (const [name, content] of Object.entries(files)) {
    const path = `${root}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) pyodide.FS.mkdirTree(folder);
    folders.add(folder);
    const data =
      typeof content === "string"
        ? encoder.encode(content)
        : Uint8Array.from(atob(content.base64), (letter) => letter.charCodeAt(0));
    pyodide.FS.writeFile(path, data);
  }
}

/** Each line is a message in JSON, all in ASCII. */
function sendLinesOfOutput(): void {
  const decoder = new TextDecoder();
  let unfinished = "";
  pyodide.setStdout({
    write(bytes: Uint8Array) {
      const lines = (unfinished + decoder.decode(bytes)).split("\n");
      unfinished = lines.pop() ?? "";
      for (const text of lines) post({ type: "rpc", text });
      return bytes.length;
    },
  });
}

function base64(data: Uint8Array): string {
  let text = "";
  for (let at = 0; at < data.length; at += 8192) {
    text += String.fromCharCode(...data.subarray(at, at + 8192));
  }
  return btoa(text);
}
