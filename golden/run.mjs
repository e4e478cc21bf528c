// Runs the WebAssembly build of the golden games: node golden/run.mjs golden.wasm
import { readFileSync } from "node:fs";

const { instance } = await WebAssembly.instantiate(readFileSync(process.argv[2]));
process.exitCode = instance.exports.main(0, 0);
console.log(process.exitCode === 0 ? "WebAssembly gives the pinned games" : "WebAssembly gives other games");
