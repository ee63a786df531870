"""``python -m tests.browsers.relay FOLDER``: it deals fast, and its page notes errors."""

import logging
import socket
import sys
from pathlib import Path

from game.relay.database import open_in_folder
from game.relay.service import run_until_stopped
from game.relay.settings import Settings
from game.relay.watch import assets
from game.room.pace import Speed


def main(folder: Path) -> None:
    script = Path(__file__).with_name("prelude.js").read_bytes() + assets._MADE["page.js"]()
    assets._MADE["page.js"] = lambda: script
    logging.basicConfig(level=logging.INFO)
    listener = socket.create_server(("127.0.0.1", 0))
    run_until_stopped(open_in_folder(folder), Settings(speed=Speed.FAST), listener)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
