// In a file of its own, so that a bundler puts the readers only where `read` is used.

import packed from "../generated/readers.packed.js";
import { unpack } from "./unpack.js";

export function readersBytes(): Uint8Array<ArrayBuffer> {
  return unpack(packed);
}
