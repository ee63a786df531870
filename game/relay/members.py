"""A club's list of who may play, read as it was typed or exported, and again when it changes."""

import json
import logging
import re
import unicodedata
from pathlib import Path

from game.relay.addresses import tidy_address
from game.store.files import cause_of

log = logging.getLogger(__name__)

MAX_BYTES = 20_000_000

_SPREADSHEETS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PLAIN_MARKS = str.maketrans("\u2018\u2019", "''", "\x1a")
_COMMENT = re.compile(r"""^[\s"']*#(?![^\s,;@]*[,;\t]).*|(?<=\S)\s+#\s.*""")
"""A line that starts with #, unless that is a numbered cell. Or the rest of a line, from " # "."""
_CELL_BREAK = re.compile(r"""[,;|\t"“”]""")
_WORD_BREAK = re.compile(r"[\s<>()\[\]:=]+")
_BARE_DOMAIN = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*\.[a-z]{2,}")


class MembersError(ValueError):
    """The message finishes a sentence that begins with the file's name."""


def read_members(data: bytes) -> frozenset[str]:
    """Every address and ``@domain`` in a list, whatever is around them. Raises MembersError."""
    if data.startswith(_SPREADSHEETS):
        raise MembersError("is a spreadsheet or a document: save it as CSV or plain text")
    members: set[str] = set()
    for number, line in enumerate(_decode(data).splitlines(), 1):
        try:
            members.update(_members_in(line))
        except MembersError as error:
            raise MembersError(f"has a fault on line {number}: {error}") from None
    if not members:
        raise MembersError("holds no email address and no @domain")
    return frozenset(members)


class MemberList:
    """Making one raises MembersError. After that, a bad file leaves the last good list in force."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._seen: object = self._stamp()
        self._members = self._read()

    def __str__(self) -> str:
        domains = sum(member.startswith("@") for member in self._members)
        return f"addresses: {len(self._members) - domains:,}; whole domains: {domains:,}"

    def current(self) -> frozenset[str]:
        """The same object until the list has changed."""
        if (stamp := self._stamp()) != self._seen:
            self._seen = stamp
            try:
                self._members = self._read()
            except MembersError as error:
                log.error("%s %s; the last good list stays in force", self.path, error)
            else:
                log.info("the members have been read again (%s)", self)
        return self._members

    def _stamp(self) -> object:
        try:
            stat = self.path.stat()
        except OSError:
            return None
        return stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size, stat.st_ino

    def _read(self) -> frozenset[str]:
        try:
            with self.path.open("rb") as file:
                data = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise MembersError(f"cannot be read: {cause_of(error)}") from None
        if len(data) > MAX_BYTES:
            raise MembersError(f"is over {MAX_BYTES // 1_000_000} MB")
        return read_members(data)


def _decode(data: bytes) -> str:
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    text = unicodedata.normalize("NFKC", text).translate(_PLAIN_MARKS)
    return "".join(c for c in text if unicodedata.category(c) != "Cf")


def _members_in(line: str) -> list[str]:
    line = _COMMENT.sub("", line).lower()
    if _BARE_DOMAIN.fullmatch(bare := line.strip(' \t,;"')):
        raise MembersError(f"write @{bare} for a whole domain, or start the line with #")
    members = []
    for cell in _CELL_BREAK.split(line):
        words = [word for word in _WORD_BREAK.split(cell) if any(map(str.isalnum, word))]
        for word in (word.strip("'*•-.") for word in words if "@" in word):
            is_domain = word.startswith("@")
            address = tidy_address(f"x{word}" if is_domain else word)
            # A stray space in "ann @club.org" must not let the whole domain in.
            if address is None or (is_domain and any("@" not in other for other in words)):
                raise MembersError(f"{cell.strip()[:80]!r} is not an address, or an @domain alone")
            members.append(address[1:] if is_domain else address)
    return members
