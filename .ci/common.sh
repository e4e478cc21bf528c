# What the scripts here share. Source it.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

games=(reversi-rules gomoku-rules plane-rules sea-battle-rules)
libraries=(grid-core "${games[@]}" grid-games)
tools=${XDG_CACHE_HOME:-$HOME/.cache}/grid-rules-ci
PATH=$tools/bin:$PATH

step() { printf '\n== %s, at %d s\n' "$1" "$SECONDS"; }

need() { # a command, and the Debian package that has it
  command -v "$1" >/dev/null || { apt-get update -qq && apt-get install -y -qq "$2"; }
}

need_crate() { # a program from crates.io, and its version
  grep -qs "\"$1 $2 " "$tools/.crates.toml" ||
    cargo install -q --locked --debug --root "$tools" --version "$2" "$1"
}
