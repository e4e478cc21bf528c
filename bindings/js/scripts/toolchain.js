// Finds a Rust that builds for WebAssembly. Run by itself, it prints the PATH that has one first.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
/** The version to take from conda-forge, where rustup cannot add the target. */
const VERSION = "1.96.0";

const succeeds = (command, ...args) => spawnSync(command, args, { stdio: [0, 2, 2] }).status === 0;

export function wasmPath() {
  const { PATH, XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;
  const ask = ["--print", "target-libdir", "--target", TARGET];
  if (existsSync(execFileSync("rustc", ask, { encoding: "utf8" }).trim())) return PATH;

  const prefix = join(XDG_CACHE_HOME, "grid-rules-ci", `rust-${VERSION}`);
  if (!existsSync(join(prefix, "lib", "rustlib", TARGET))) {
    if (succeeds("rustup", "target", "add", TARGET)) return PATH;
    console.error(`Installing Rust ${VERSION} from conda-forge in ${prefix}`);
    const packages = [`rust=${VERSION}`, `rust-std-${TARGET}=${VERSION}`];
    if (!succeeds("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages)) {
      throw new Error(`The build needs a Rust with the target ${TARGET}.`);
    }
  }
  return join(prefix, "bin") + delimiter + PATH;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(wasmPath());
