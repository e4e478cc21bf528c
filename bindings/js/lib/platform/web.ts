// A bundle carries the module inside, deflated, so that no bundler has to be told about it.

import { inflateSync } from "fflate";
import packed from "../generated/packed.js";
import { download } from "./download.js";

export function moduleBytes(): Uint8Array<ArrayBuffer> {
  const text = atob(packed);
  const deflated = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return inflateSync(deflated) as Uint8Array<ArrayBuffer>;
}

export function weightsAtHand(): Uint8Array | undefined {
  return undefined;
}

export function fetchWeights(url?: string | URL): Promise<Uint8Array> {
  return download(url ?? new URL("../weights.bin", import.meta.url));
}
