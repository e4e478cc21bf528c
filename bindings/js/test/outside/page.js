import { use } from "./use.ts";

const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
worker.onmessage = async ({ data }) => {
  const value = `${await use()}, ${data}`;
  document.body.append(Object.assign(document.createElement("output"), { value }));
};
worker.postMessage("at once");
