import { defineConfig } from "vite";

export default defineConfig({
  // Relative, so that the app works under any path.
  base: "./",
  build: {
    outDir: "../brickrules/workbench_app",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    license: { fileName: "licenses.md" },
  },
});
