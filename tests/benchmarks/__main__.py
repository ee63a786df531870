"""``python -m tests.benchmarks [NAME ...]``: sets up ``.venv``, then runs benchmarks one by one."""

import os
import subprocess
import sys

from game import bootstrap

SPEED = {
    "rounds": ["rounds"],
    "pace": ["pace"],
    "arcade": ["arcade"],
    "speech": ["speech"],
    "circuit": ["circuit"],
    "frames": ["frames"],
    "window": ["window"],
    "odds": ["odds"],
    "houses": ["houses"],
    "expert": ["expert"],
    "title-odds": ["title_odds"],
    "history": ["history"],
    "records": ["records"],
    "page": ["page"],
    "fairness": ["fairness"],
    "relay-500": ["relay", "--rooms", "500"],
    "relay-1000": ["relay", "--rooms", "1000"],
    "relay-browsers": ["relay", "--browsers"],
    "relay-long": ["relay", "--seconds", "660", "--collect"],
}
FAULTS = {name: [name] for name in ("kills", "disks", "relay_kills", "monkey", "soak")}
GROUPS = {"speed": list(SPEED), "faults": list(FAULTS)}


def main():
    known = SPEED | FAULTS
    names = [name for word in sys.argv[1:] or GROUPS for name in GROUPS.get(word, [word])]
    if unknown := [name for name in names if name not in known]:
        return f"There is no benchmark {unknown[0]!r}. Choose from: {', '.join([*GROUPS, *known])}"
    python = bootstrap.prepare("dev")
    environment = os.environ | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    missed = []
    for name in names:
        print(f"\n== {name}", flush=True)
        module, *words = known[name]
        command = [python, "-m", f"tests.benchmarks.{module}", *words]
        if subprocess.call(command, cwd=bootstrap.CHECKOUT, env=environment):
            missed.append(name)
    print(f"\nMissed or failed: {', '.join(missed)}" if missed else "\nEvery target was met.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
