import { use } from "./use.ts";

globalThis.onmessage = async () => globalThis.postMessage(await use());
