// A bundle carries the module inside, deflated, so that no bundler has to be told about it.

import packed from "../generated/module_bg.packed.js";
import { download } from "./download.js";
import { unpack } from "./unpack.js";

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  return unpack(packed);
}

export function weightsAtHand(): Uint8Array | undefined {
  return undefined;
}

export function fetchWeights(url?: string | URL): Promise<Uint8Array> {
  return download(url ?? new URL("../weights.bin", import.meta.url));
}
