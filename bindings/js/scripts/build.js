// Builds `dist`: the module, its glue, the types, the classes and the weights.

import { execFileSync, execSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

const TARGET = "wasm32-unknown-unknown";
const WEIGHTS = "../../crates/reversi-weights/weights.bin";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
// `npm pack` prints the tarball's name, and nothing else belongs there.
const stdio = [0, 2, 2];
if (!existsSync("node_modules/typescript"))
  execSync("npm ci --include=dev --dry-run=false", { stdio });

const target = resolve(process.env.CARGO_TARGET_DIR ?? "../../target", "js");
const cargo = (args, env) =>
  execFileSync("cargo", args, { stdio, env: { ...process.env, CARGO_TARGET_DIR: target, ...env } });

cargo(["build", "-p", "grid-games-js", "--target", TARGET, "--profile", "wasm"], {
  RUSTFLAGS: "-Ctarget-feature=+simd128",
});
for (const folder of ["dist", "lib/generated"]) rmSync(folder, { recursive: true, force: true });
const module = `${target}/${TARGET}/wasm/grid_games_js.wasm`;
// It runs once, so optimising it would take longer than it saves.
cargo(["run", "-q", "-p", "glue", "--example", "glue", module, "lib/generated"], {
  CARGO_PROFILE_DEV_OPT_LEVEL: "0",
});

const { types } = await import("./types.js");
const schema = JSON.parse(readFileSync("../../crates/grid-games/schema.json", "utf8"));
writeFileSync("lib/generated/types.ts", await types(schema));
const marks = JSON.stringify(schema.$defs.Mark.oneOf.map((mark) => mark.const));
writeFileSync("lib/generated/marks.ts", `export const MARKS = ${marks} as const;\n`);

/** Makes a script of a file, for `unpack`. */
function pack(file, name) {
  const packed = deflateRawSync(readFileSync(file), { level: 9 }).toString("base64");
  writeFileSync(`lib/generated/${name}.ts`, `export default "${packed}" as string;\n`);
}
pack("lib/generated/module_bg.wasm", "wasm");
pack(WEIGHTS, "weights");
// A plain script cannot import a package by its name, so `dist` has a copy.
cpSync("node_modules/fflate/esm/browser.d.ts", "lib/generated/fflate.d.ts");
cpSync("node_modules/fflate/esm/browser.js", "dist/generated/fflate.js");
cpSync("node_modules/fflate/LICENSE", "dist/generated/fflate.LICENSE");

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc"], { stdio });
cpSync("lib/generated/module.js", "dist/generated/module.js");
cpSync(WEIGHTS, "dist/weights.bin");
for (const licence of ["LICENSE-APACHE", "LICENSE-MIT"])
  cpSync(`../../${licence}`, `dist/${licence}`);
