// Node's entry. The weights are imported and not read from a file, so that a bundle has them too.

import { readFile } from "node:fs/promises";
import packed from "./generated/weights.js";
import { unpack } from "./unpack.js";
import { download, findWeights } from "./weights.js";

export * from "./api.js";

findWeights({
  now: () => unpack(packed),
  at: (url) => (new URL(url).protocol === "file:" ? readFile(new URL(url)) : download(url)),
});
