import { use } from "./use.ts";

use().then(console.log);
