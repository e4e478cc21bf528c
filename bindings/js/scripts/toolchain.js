// Finds a Rust that builds for WebAssembly. Run by itself, it prints the PATH that has one first.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const TARGET = "wasm32-unknown-unknown";
/** The build uses unstable flags, so it takes only a version that it is known to work with. */
const KNOWN = /^rustc 1\.9[56]\./;
/** The version to install beside any other. */
const VERSION = "1.96.0";

const succeeds = (command, ...args) => spawnSync(command, args, { stdio: [0, 2, 2] }).status === 0;

function output(PATH, command, ...args) {
  const { stdout } = spawnSync(command, args, { encoding: "utf8", env: { ...process.env, PATH } });
  return stdout?.trim() ?? "";
}

const isKnown = (PATH) => KNOWN.test(output(PATH, "rustc", "--version"));

function isComplete(PATH) {
  const parts = join(output(PATH, "rustc", "--print", "sysroot"), "lib", "rustlib");
  return isKnown(PATH) && [TARGET, "src"].every((part) => existsSync(join(parts, part)));
}

export function wasmPath() {
  const { PATH, XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;
  const prefix = join(XDG_CACHE_HOME, "grid-rules-ci", `rust-${VERSION}`);
  const condaPath = join(prefix, "bin") + delimiter + PATH;
  if (isComplete(PATH)) return PATH;
  if (isComplete(condaPath)) return condaPath;

  if (isKnown(PATH) && succeeds("rustup", "component", "add", "rust-src", `rust-std-${TARGET}`)) {
    if (isComplete(PATH)) return PATH;
  }
  const parts = ["--no-self-update", "--profile=minimal", "-c", "rust-src", "-t", TARGET];
  if (succeeds("rustup", "toolchain", "install", VERSION, ...parts)) {
    const rustc = output(PATH, "rustup", "which", "--toolchain", VERSION, "rustc");
    return dirname(rustc) + delimiter + PATH;
  }
  console.error(`Installing Rust ${VERSION} from conda-forge in ${prefix}`);
  const packages = ["rust", "rust-src", `rust-std-${TARGET}`].map((name) => `${name}=${VERSION}`);
  if (succeeds("micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages)) {
    return condaPath;
  }
  throw new Error(`The build needs Rust ${VERSION} with rust-src and the target ${TARGET}.`);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(wasmPath());
