export type EnginePart =
  "pyodide.mjs" | "pyodide.asm.mjs" | "pyodide.asm.wasm" | "python_stdlib.zip" | "python" | "games";

/** Compressed with gzip. Its path is from the page's folder. */
export interface PackedFile {
  path: string;
  size: number;
}

/** What `brickrules publish` writes into the page. */
export interface Publication {
  version: string;
  title: string;
  engine: Record<EnginePart, PackedFile>;
  games: { id: string; title: string; rulebook: PackedFile; cards: PackedFile | null }[];
  /** For a publication of one game, its id. */
  home: string | null;
}

/** Null under `brickrules workbench`. */
export const publication: Publication | null = JSON.parse(
  document.getElementById("publication")?.textContent ?? "null",
);
