// Builds `dist`: the module, its glue, the types, the classes and the weights.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";
import { TARGET, wasmPath } from "./toolchain.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// `npm pack` prints the tarball's name, and nothing else belongs there.
const stdio = [0, 2, 2];
if (!existsSync("node_modules/typescript"))
  execSync("npm ci --include=dev --dry-run=false", { stdio });

const target = resolve(process.env.CARGO_TARGET_DIR ?? "../../target", "js");
const cargo = (args, env) =>
  execFileSync("cargo", args, { stdio, env: { ...process.env, ...env } });
const module = `${target}/${TARGET}/wasm/grid_games_js.wasm`;

for (const folder of ["dist", "lib/generated"]) rmSync(folder, { recursive: true, force: true });
// The standard library is compiled along, for size and without the messages of panics.
const standard = ["-Zbuild-std=std,panic_abort", "-Zbuild-std-features=optimize_for_size"];
cargo(["build", "-p", "grid-games-js", "--target", TARGET, "--profile", "wasm", ...standard], {
  PATH: wasmPath(),
  CARGO_TARGET_DIR: target,
  RUSTC_BOOTSTRAP: "1",
  CARGO_ENCODED_RUSTFLAGS: [
    "-Ctarget-feature=+simd128",
    "-Zunstable-options",
    "-Cpanic=immediate-abort",
    "-Zlocation-detail=none",
    // Small functions are inlined, for speed. One with a frame stays apart, where it compresses better.
    "-Cllvm-args=-inline-threshold=15",
    "-Cllvm-args=-inline-max-stacksize=16",
    "-Clink-arg=--emit-relocs",
  ].join("\x1f"),
});
const optimised = "--config=profile.dev.package.bindgen.opt-level=2";
cargo(["run", "-q", optimised, "-p", "bindgen", module, "lib/generated"], {
  CARGO_TARGET_DIR: `${target}/tools`,
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
});

const { types } = await import("./types.js");
const schema = JSON.parse(readFileSync("../../crates/grid-games/schema.json", "utf8"));
writeFileSync("lib/generated/types.ts", await types(schema));
const marks = JSON.stringify(schema.$defs.Mark.oneOf.map((mark) => mark.const));
writeFileSync("lib/generated/marks.ts", `export const MARKS = ${marks} as const;\n`);
const parts = ["module_bg.wasm", "readers.wasm"];
for (const part of parts) {
  const packed = deflateRawSync(readFileSync(`lib/generated/${part}`), { level: 9 });
  const source = `export default "${packed.toString("base64")}" as string;\n`;
  writeFileSync(`lib/generated/${part.replace(".wasm", "")}.packed.ts`, source);
}

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio });
for (const file of ["module.js", ...parts])
  cpSync(`lib/generated/${file}`, `dist/generated/${file}`);
cpSync("../../crates/reversi-weights/weights.bin", "dist/weights.bin");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(`../../${licence}`, `dist/${licence}`);
