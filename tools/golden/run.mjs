// Runs WebAssembly builds that check themselves: node tools/golden/run.mjs golden.wasm same-search.wasm
import { readFileSync } from "node:fs";

for (const path of process.argv.slice(2)) {
  const { instance } = await WebAssembly.instantiate(readFileSync(path));
  const agrees = instance.exports.main(0, 0) === 0;
  console.log(`${path} ${agrees ? "agrees with" : "DIFFERS from"} the native build`);
  process.exitCode ||= agrees ? 0 : 1;
}
