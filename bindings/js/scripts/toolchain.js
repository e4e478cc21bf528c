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

function output(PATH, command, ...args) {
  const env = { ...process.env, PATH, RUSTUP_AUTO_INSTALL: "0" };
  return spawnSync(command, args, { encoding: "utf8", env }).stdout?.trim() ?? "";
}

const isKnown = (PATH) => KNOWN.test(output(PATH, "rustc", "--version"));

function isComplete(PATH) {
  const parts = join(output(PATH, "rustc", "--print", "sysroot"), "lib", "rustlib");
  return isKnown(PATH) && [TARGET, "src"].every((part) => existsSync(join(parts, part)));
}

export function wasmPath() {
  const { PATH, XDG_CACHE_HOME = join(homedir(), ".cache") } = process.env;
  const prefix = join(XDG_CACHE_HOME, "grid-rules-ci", `rust-${VERSION}`);
  const found = () => {
    const rustc = output(PATH, "rustup", "which", "--toolchain", VERSION, "rustc");
    const others = [rustc && dirname(rustc), join(prefix, "bin")].filter(Boolean);
    return [PATH, ...others.map((folder) => folder + delimiter + PATH)].find(isComplete);
  };
  const parts = ["rust-src", `rust-std-${TARGET}`];
  const minimal = ["--no-self-update", "--profile=minimal", "-c", "rust-src", "-t", TARGET];
  const packages = ["rust", ...parts].map((name) => `${name}=${VERSION}`);
  const installers = [
    ...(isKnown(PATH) ? [["rustup", "component", "add", ...parts]] : []),
    ["rustup", "toolchain", "install", VERSION, ...minimal],
    ["micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", ...packages],
  ];
  while (!found()) {
    const [command, ...args] = installers.shift() ?? [];
    if (!command) throw new Error(`The build needs Rust ${VERSION} with ${parts.join(" and ")}.`);
    console.error(command, ...args);
    spawnSync(command, args, { stdio: [0, 2, 2] });
  }
  return found();
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(wasmPath());
