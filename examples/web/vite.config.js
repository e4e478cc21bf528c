import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built page be served from any folder.
  base: "./",
  // Most of a bundle is the WebAssembly module, which cannot be split.
  build: { target: "es2023", chunkSizeWarningLimit: 1500 },
  worker: { format: "es" },
  server: { fs: { allow: [".", "../../bindings/js"] } },
});
