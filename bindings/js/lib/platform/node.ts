// Node reads the package's files.

import { readFileSync } from "node:fs";
import { download } from "./download.js";

const WEIGHTS = new URL("../weights.bin", import.meta.url);

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(new URL("../generated/module_bg.wasm", import.meta.url));
}

export function readersBytes(): Uint8Array<ArrayBuffer> {
  return readFileSync(new URL("../generated/readers.wasm", import.meta.url));
}

export function weightsAtHand(): Uint8Array | undefined {
  return readFileSync(WEIGHTS);
}

export async function fetchWeights(url: string | URL = WEIGHTS): Promise<Uint8Array> {
  return new URL(url).protocol === "file:" ? readFileSync(new URL(url)) : download(url);
}
