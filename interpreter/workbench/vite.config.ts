import { defineConfig } from "vite";
import { publishing } from "./publishing.plugin.ts";

export default defineConfig({
  // Relative, so that the app works under any path.
  base: "./",
  plugins: [publishing()],
  worker: { format: "es" },
  build: {
    outDir: "../brickrules/workbench_app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    license: { fileName: "licenses.md" },
  },
});
