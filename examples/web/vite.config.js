import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the built page be served from any folder.
  base: "./",
  build: {
    target: "es2023",
    // Most of the worker's chunk is the WebAssembly module.
    chunkSizeWarningLimit: 2500,
    // The worker's chunk has all that it imports, and none of the page.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "worker", test: /thinking.worker/ }] } },
    },
  },
  server: { fs: { allow: [".", "../../bindings/js"] } },
});
