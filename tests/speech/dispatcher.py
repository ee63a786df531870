"""A private speech-dispatcher, whose only voice writes each sentence to a file."""

import os
import subprocess
from contextlib import contextmanager

from tests.desktop import running, tool, wait_for

QUIETLY = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@contextmanager
def private_dispatcher(folder):
    """Gives what a game needs in its environment, and a function that reads all that was said.

    The folder's path must be short enough for a socket.
    """
    dispatcher = tool("speech-dispatcher")
    said, socket = folder / "said.txt", folder / "socket"
    (folder / "note.conf").write_text(
        f"GenericExecuteSynth \"printf '%s\\\\n' \\'$DATA\\' >> {said}\"\n"
        'GenericDelimiters "|"\nGenericLanguage "en" "en" "utf-8"\n'
        'AddVoice "en" "MALE1" "en"\nDefaultVoice "en"\n'
    )
    (folder / "speechd.conf").write_text(
        'AudioOutputMethod "alsa"\nAudioALSADevice "null"\n'
        f'AddModule "note" "sd_generic" "{folder}/note.conf"\nDefaultModule note\n'
    )
    environment = {
        "HOME": str(folder),
        "XDG_RUNTIME_DIR": str(folder),
        "SPEECHD_ADDRESS": f"unix_socket:{socket}",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={folder}/no-bus",  # so no real screen reader
    }
    places = ["-C", folder, "-S", socket, "-P", folder / "pid", "-L", folder]
    with running([dispatcher, "-s", "-t", "0", *places], env=os.environ | environment, **QUIETLY):
        wait_for(socket.exists, "the dispatcher")
        yield environment, lambda: said.read_text() if said.exists() else ""
