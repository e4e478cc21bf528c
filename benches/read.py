"""The memory that Python takes to hold many short games. Linux counts it in kilobytes."""

import resource
import subprocess
import sys

import grid_games as gg

GAMES = 100_000
FILES = {"reversi": b"(;GM[2];B[fe];W[df])\n", "gomoku": b"(;GM[4]SZ[15];B[hh];W[ii])\n"}


def measure(game: str) -> None:
    trees = gg.read(FILES[game] * GAMES, game)
    if len(trees) != GAMES or not all(isinstance(tree, gg.Tree) for tree in trees):
        sys.exit(f"{game}: not every game was read")
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024 / 1e6
    print(f"{game}: {GAMES:,} two-move games, in a process of at most {megabytes:.0f} MB")


if __name__ == "__main__":
    if len(sys.argv) > 1:
        measure(sys.argv[1])
    else:
        for name in FILES:
            subprocess.run([sys.executable, __file__, name], check=True)
