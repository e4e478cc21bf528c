// Starts the WebAssembly module. That needs no `await`, which in a worker would lose its first messages,
// and no file beside the scripts, which a bundler would have to be told about.

import { initSync } from "./generated/module.js";
import packed from "./generated/wasm.js";
import { unpack } from "./unpack.js";

initSync({ module: unpack(packed) });

/** @internal */
export * as raw from "./generated/module.js";
