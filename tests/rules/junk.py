"""Files of junk JSON, just under the largest size, in every shape that costs a parser dear."""

import json

SIZE = 19_900_000
HEAD = b'{"format":1,"rules":"solo","seats":[{"name":"A"}],'
PUSH = b'{"bets":[5],"cards":"Ts Th Td Tc","moves":"stand"},'
OPENING = HEAD + b'"rounds":[' + PUSH * 1500


def repeated(before, item, after):
    return before + (item * ((SIZE - len(before) - len(after)) // len(item))).rstrip(b",") + after


def many_keys(before, after):
    keys = b",".join(b'"%x":0' % number for number in range(SIZE // 11))
    return before + keys + after


ITEMS = {
    "arrays": b"[],",
    "objects": b"{},",
    "floats": b"1.5,",
    "integers": b"999,",
    "strings": b'"ab",',
    "pairs": b'{"a":[0]},',
    "deep": b"[" * 50 + b"]" * 50 + b",",
}
PLACES = {
    "bare": (b"[", b"]"),
    "unknown key": (b'{"junk":[', b"]}"),
    "seats": (b'{"format":1,"rules":"solo","rounds":[],"seats":[', b"]}"),
    "rounds": (HEAD + b'"rounds":[', b"]}"),
    "later rounds": (OPENING, b"]}"),
    "bets": (HEAD + b'"rounds":[{"bets":[', b"]}]}"),
    "unclosed": (HEAD + b'"rounds":[', b""),
}
SHAPES = {
    f"{item} in {place}": lambda ends=ends, data=data: repeated(ends[0], data, ends[1])
    for item, data in ITEMS.items()
    for place, ends in PLACES.items()
} | {
    "keys": lambda: many_keys(b"{", b"}"),
    "keys in a round": lambda: many_keys(HEAD + b'"rounds":[{', b"}]}"),
    "one key again and again": lambda: repeated(b"{", b'"format":1,', b"}"),
    "nesting": lambda: b"[" * SIZE,
    "nesting under a key": lambda: b'{"a":' + b"[" * SIZE,
    "one number": lambda: b'{"format":' + b"9" * SIZE + b"}",
    "one string with an emoji": lambda: '{"rules":"🂡'.encode() + b"x" * SIZE + b'"}',
    "cards": lambda: repeated(HEAD + b'"rounds":[{"bets":[5],"cards":"', b"As ", b'"}]}'),
    "old code page": lambda: b'{"rules":"' + b"\x80" * SIZE + b'"}',
    "UTF-16": lambda: json.dumps([[]] * (SIZE // 8)).encode("utf-16"),
    "bytes": lambda: bytes(range(256)) * (SIZE // 256),
    "empty rounds": lambda: repeated(HEAD + b'"rounds":[', b'{"bets":[]},', b"]}"),
    "rounds of words": lambda: repeated(
        HEAD + b'"rounds":[', b'{"BETS":[5],"cards":"lorem ipsum"},', b"]}"
    ),
    "later rounds with no cards": lambda: repeated(
        OPENING, b'{"bets":[5]}' + b" " * 22 + b",", b"]}"
    ),
    "long bets": lambda: repeated(OPENING, b'{"bets":[' + b"999," * 200_000 + b"9]},", b"]}"),
    "junk inside rounds": lambda: repeated(
        HEAD + b'"rounds":[', b'{"bets":[5],"x":[' + b"[]," * 300_000 + b"0]},", b"]}"
    ),
    "a game cut short": lambda: repeated(OPENING, PUSH, b""),
}
