"""Standard output as it is on any system: a pipe may close, and a code page may lack a letter."""

import codecs
import errno
import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any, TextIO, cast

_NEAREST_SIGN = "soft17.nearest_sign"
_PLAIN_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "x", "’": "'", "“": '"', "”": '"', "…": "...", "·": "-", "±": "+/-"}
)
# Windows reports a closed pipe as an invalid argument.
_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)


class _ReaderGone(BaseException):
    """No Exception, so that a command cannot mistake it for trouble with one of its own files."""


class _Output:
    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        with _noticing_closed_pipe():
            return self._stream.write(text)

    def flush(self) -> None:
        with _noticing_closed_pipe():
            self._stream.flush()


@contextmanager
def forgiving_output() -> Iterator[None]:
    """Any text can be printed in the block, which ends quietly if the reader goes, as head does."""
    stream = sys.stdout
    codecs.register_error(_NEAREST_SIGN, _nearest_sign)
    for one in (stream, sys.stderr):
        if isinstance(one, io.TextIOWrapper):
            one.reconfigure(errors=_NEAREST_SIGN)
    output = _Output(stream)
    try:
        with redirect_stdout(cast(TextIO, output)):
            yield
    except _ReaderGone:
        _discard(stream)
    finally:
        try:
            output.flush()
        except _ReaderGone:
            _discard(stream)


@contextmanager
def _noticing_closed_pipe() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno in _CLOSED_PIPE:
            raise _ReaderGone from None
        raise


def _discard(stream: TextIO) -> None:
    """Or Python would try to write the rest at exit, and complain."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _nearest_sign(error: UnicodeError) -> tuple[str, int]:
    """A sign becomes its ASCII likeness, and anything else is spelt out."""
    assert isinstance(error, UnicodeEncodeError)
    lacking = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    return lacking.encode("ascii", "backslashreplace").decode("ascii"), error.end
