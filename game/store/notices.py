"""What the store has to tell the player."""

import errno
import shutil
import sqlite3
from contextlib import suppress
from pathlib import Path

_NEARLY_FULL = 65536
_FULL = {errno.ENOSPC, errno.EFBIG, getattr(errno, "EDQUOT", errno.ENOSPC)}
_FORBIDDEN = {errno.EACCES, errno.EPERM, errno.EROFS, errno.ENOTDIR, errno.EISDIR, errno.EEXIST}


class Notices:
    def __init__(self) -> None:
        self._notices: list[str] = []
        self._alerts: list[str] = []
        self._noticed: set[str] = set()

    def notify(self, notice: str) -> None:
        """Tell the player something, once."""
        if notice not in self._noticed:
            self._noticed.add(notice)
            self._notices.append(notice)

    def alert(self, alert: str) -> None:
        """Tell the player something that must wait on screen until it is read."""
        if alert not in self._alerts:
            self._alerts.append(alert)

    def take_alerts(self) -> list[str]:
        alerts, self._alerts = self._alerts, []
        return alerts

    def take_notices(self, with_alerts: bool = True) -> list[str]:
        notices, self._notices = self._notices, []
        return [*self.take_alerts(), *notices] if with_alerts else notices


def plain_cause(error: Exception, folder: Path | None) -> str:
    """Why nothing can be written. SQLite calls most of these a "disk I/O error"."""
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    number = getattr(error, "errno", None)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        return "another program is using the file"
    if code == sqlite3.SQLITE_READONLY or number in _FORBIDDEN:
        return "the data folder cannot be written to"
    is_full = code == sqlite3.SQLITE_FULL or number in _FULL
    with suppress(OSError):
        is_full |= folder is not None and shutil.disk_usage(folder).free < _NEARLY_FULL
    if is_full:
        return "the disk is full"
    if code == sqlite3.SQLITE_CANTOPEN or number == errno.ENOENT:
        return "the data folder cannot be written to"
    return "the disk is not taking data"
