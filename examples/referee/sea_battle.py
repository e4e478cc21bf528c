"""Plays a whole sea battle through the referee, and prints every reply.

    python3 examples/referee/sea_battle.py cargo run -q --example referee
"""
import json
import random
import subprocess
import sys

referee = subprocess.Popen(sys.argv[1:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(kind, **fields):
    print(json.dumps({"type": kind, **fields}), file=referee.stdin, flush=True)
    line = referee.stdout.readline()
    print(line, end="")
    reply = json.loads(line)
    if "error" in reply:
        sys.exit(reply["error"])
    return reply


dice = random.Random(1)
ask("new", game="sea-battle", rules="russian", seed="1")
ask("layout", seat="first")
status = ask("layout", seat="second")["status"]
while "turn" in status:
    seat = status["turn"]
    ask("view", seat="spectator")
    shot = dice.choice(ask("view", seat=seat)["legal"])
    status = ask("action", seat=seat, action=shot)["status"]
ask("record")
