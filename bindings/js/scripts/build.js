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
cargo(["build", "-p", "grid-games-js", "--target", TARGET, "--profile", "wasm"], {
  PATH: wasmPath(),
  CARGO_TARGET_DIR: target,
  RUSTFLAGS: "-Ctarget-feature=+simd128 -Cllvm-args=-inline-threshold=25",
});
cargo(["run", "-q", "-p", "bindgen", module, "lib/generated"], {
  CARGO_TARGET_DIR: `${target}/tools`,
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
});

const { types } = await import("./types.js");
const schema = JSON.parse(readFileSync("../../crates/grid-games/schema.json", "utf8"));
writeFileSync("lib/generated/types.ts", await types(schema));
const marks = JSON.stringify(schema.$defs.Mark.oneOf.map((mark) => mark.const));
writeFileSync("lib/generated/marks.ts", `export const MARKS = ${marks} as const;\n`);
const packed = deflateRawSync(readFileSync("lib/generated/module_bg.wasm"), { level: 9 });
writeFileSync(
  "lib/generated/packed.ts",
  `export default "${packed.toString("base64")}" as string;\n`,
);

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio });
for (const file of ["module.js", "module_bg.wasm"])
  cpSync(`lib/generated/${file}`, `dist/generated/${file}`);
cpSync("../../crates/reversi-weights/weights.bin", "dist/weights.bin");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(`../../${licence}`, `dist/${licence}`);
