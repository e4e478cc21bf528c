// The entry for the production builds of Vite and webpack, which copy a file that is named in this
// way. `import()` will not do there: Vite 7 refuses it in a worker.

import { download, findWeights } from "./weights.js";

export * from "./api.js";

findWeights({ later: () => download(new URL("./weights.bin", import.meta.url)) });
