"""Email addresses, as people type them."""

import re

MAX_ADDRESS_LENGTH = 254

_ATOM = r"[a-z0-9!#$%&'*+/=?^_`{|}~-]+"
_ADDRESS = re.compile(rf"{_ATOM}(\.{_ATOM})*@[a-z0-9-]+(\.[a-z0-9-]+)+")


def tidy_address(typed: str) -> str | None:
    """One plain address in lower case, or None if that is not what was typed."""
    name, _, domain = typed.strip().strip("<>").lower().rpartition("@")
    try:
        address = f"{name}@{domain.encode('idna').decode('ascii')}"
    except UnicodeError:
        return None
    # A mail header would decode "=?...?=" into some other address.
    is_plain = _ADDRESS.fullmatch(address) and "=?" not in address
    return address if is_plain and len(address) <= MAX_ADDRESS_LENGTH else None
