// The entry for a plain script and for any bundler, all of which know what to do with `import()`.

import { unpack } from "./unpack.js";
import { findWeights } from "./weights.js";

export * from "./api.js";

findWeights({ later: async () => unpack((await import("./generated/weights.js")).default) });
