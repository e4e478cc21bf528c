# What the scripts here share. Source it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

games=(reversi-rules gomoku-rules plane-rules sea-battle-rules)
libraries=(grid-core grid-formats "${games[@]}" grid-games)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/grid-rules-ci
wasm=wasm32-unknown-unknown
# For builds whose tests are too short to repay the optimiser.
unoptimised=target/unoptimised

step() { printf '\n== %s, at %d s\n' "$1" "$SECONDS"; }

need() { # a command, and the Debian package that has it
  command -v "$1" >/dev/null || { apt-get update -qq && apt-get install -y -qq "$2"; }
}

use_rust() { # puts a version from conda-forge first on PATH, with any further packages of that version
  local prefix=$tools/rust-$1 packages=(rust "${@:2}")
  [ -x "$prefix/bin/cargo" ] || micromamba create -q -y -p "$prefix" -c conda-forge "${packages[@]/%/=$1}"
  PATH=$prefix/bin:$PATH
}

use_wasm_target() { # from rustup, or else with another Rust
  [ -d "$(rustc --print sysroot)/lib/rustlib/$wasm" ] || rustup target add $wasm 2>/dev/null ||
    use_rust 1.96.0 rust-std-$wasm
}

lint_alone() { # a library, and sets of its features
  for features in "${@:2}"; do
    cargo clippy -q -p "$1" --no-default-features --features "$features" -- -D warnings
  done
}
