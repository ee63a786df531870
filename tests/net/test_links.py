import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.net.links import (
    ROOM_ID,
    Link,
    LinkError,
    new_opening,
    parse_link,
    parse_relay,
    room_id_for,
)

ROOM = "abcdefghijklmnopqrstuvw234"
LINK = f"https://cards.example.org/r/{ROOM}"


def filtered(link):
    return f"https://filter.example/?url={quote(link, safe='')}&data=05%7C02"


@pytest.mark.parametrize(
    "pasted",
    [
        LINK,
        f"  {LINK}\r\n",
        f'"{LINK}"',
        f"“{LINK}”",
        f"<{LINK}>",
        f"({LINK}).",
        f"{LINK}!?",
        f"{LINK}/",
        f"{LINK}?utm_source=chat#top",
        f"_{LINK}_",
        f"**{LINK}**",
        f"[join me]({LINK})",
        f"Come and play: {LINK}, at eight. See example.com too",
        f"Link:{LINK}",
        f"Come...{LINK}",
        f"ここ{LINK}です",
        f"\u202a{LINK[:30]}\u200b{LINK[30:]}\u202c",
        f"Join {LINK[:40]}\n{LINK[40:]}",
        f"Join {LINK[:14]}\n{LINK[14:]}",
        f"{LINK[:40]} {LINK[40:]}",
        f"Come along\n{LINK.removeprefix('https://')}",
        LINK.upper(),
        LINK.removeprefix("https://"),
        LINK.replace("https", "wss") + "/play",
        LINK.replace(".org", ".org:443"),
        filtered(LINK),
        f"https://filter.example/?url={quote(LINK.replace('.org', '.org:443'))}",
        f"https://filter.example/?url={LINK}",
        f"https://filter.example/go/{quote(LINK, safe='').lower()}/1/abc",
        f"https://filter.example/v3/__{LINK}__;!!abc$",
        filtered(filtered(LINK)),
        f"100% sure: {LINK}%20",
        LINK.replace("/r/", "/./a/../r/"),
    ],
)
def test_a_pasted_link_is_found(pasted):
    assert str(parse_link(pasted)) == LINK


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "not an invitation"),
        ("https://example.org", "not an invitation"),
        (ROOM, "not an invitation"),
        (LINK[:-1], "cut short"),
        (LINK + "a", "cut short"),
        (filtered(LINK[:-1]), "cut short"),
        (LINK.replace("https", "ftp"), "starts with http"),
        (LINK.replace(".org", ".org:99999"), "not a relay's address"),
    ],
)
def test_what_is_not_a_link_is_refused_with_the_cause(pasted, cause):
    with pytest.raises(LinkError, match=cause):
        parse_link(pasted)


@pytest.mark.parametrize(
    ("typed", "address", "is_local"),
    [
        ("example.org", "https://example.org", False),
        (" 'Example.ORG'. ", "https://example.org", False),
        ("our relay is at example.org, I think", "https://example.org", False),
        ("https:/example.org", "https://example.org", False),
        ("example.org:8000", "http://example.org:8000", False),
        ("http://example.org/", "http://example.org", False),
        ("wss://example.org/blackjack/", "https://example.org/blackjack", False),
        ("bücher.example", "https://xn--bcher-kva.example", False),
        ("straße.de", "https://xn--strae-oqa.de", False),
        ("ΟΔΟΣ.example", "https://xn--pxavbq.example", False),
        ("उदाहरण.भारत", "https://xn--p1b6ci4b4b3a.xn--h2brj9c", False),
        ("example.org/r/.", "https://example.org/r", False),
        ("example.org/a/./b/../c", "https://example.org/a/c", False),
        ("games_pc", "http://games_pc:1717", True),
        (filtered(LINK), "https://cards.example.org", False),
        (LINK, "https://cards.example.org", False),
        ("localhost", "http://localhost:1717", True),
        ("study.local", "http://study.local:1717", True),
        ("192.168.1.20", "http://192.168.1.20:1717", True),
        ("(127.0.0.1:9000)", "http://127.0.0.1:9000", True),
        ("http://[::1]:9000", "http://[::1]:9000", True),
    ],
)
def test_a_typed_address_has_one_spelling(typed, address, is_local):
    relay = parse_relay(typed)
    assert (str(relay), relay.is_local) == (address, is_local)
    assert parse_relay(address) == relay


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "two words",
        "http://",
        "example.org:port",
        "example.org:0",
        "192.168.1",
        "a..b",
        "_-a",
        "ada@example.org",
        "http://ada:secret@example.org",
    ],
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(LinkError):
        parse_relay(typed)


def test_the_socket_is_under_the_invitations_own_path():
    link = parse_link(f"https://example.org/blackjack/r/{ROOM}")
    assert link.socket_url == f"wss://example.org/blackjack/r/{ROOM}/play"


def test_room_ids_hold_128_bits_and_their_derivation_is_pinned():
    assert re.fullmatch(ROOM_ID, room_id_for(new_opening()))
    assert len({room_id_for(new_opening()) for _ in range(100)}) == 100
    assert room_id_for("an-opening-for-the-manual") == "eiafnnc2j277pj22nqm7gwjegm"


PIECES = st.sampled_from(["http://", "/r/", ROOM, "%2F", "%25", "..", *"[]:./_-a1 éßΣİ"])
ANY_TEXT = st.lists(PIECES | st.text(max_size=3), max_size=12).map("".join)
NAMES = st.text("ab1._-ßΣéİא", min_size=1, max_size=6) | st.sampled_from(["[::1]", "10.0.0.1"])
FOLDERS = st.lists(st.sampled_from(["/r", "/.", "/..", "/a", "/a.", "/", f"/{ROOM}", f"/r/{ROOM}"]))
NEARLY_ADDRESSES = st.tuples(
    st.sampled_from(["", "http://", "wss://"]),
    NAMES,
    st.sampled_from(["", ":80", ":443", ":1717"]),
    FOLDERS.map("".join),
).map("".join)


@settings(max_examples=150)
@given(ANY_TEXT | NEARLY_ADDRESSES)
def test_any_text_is_refused_or_reads_back_the_same(text):
    for parse in (parse_link, parse_relay):
        try:
            found = parse(text)
        except LinkError:
            continue
        assert parse(str(found)) == found
        relay = getattr(found, "relay", found)
        assert parse_relay(str(relay)) == relay
        assert parse_link(filtered(f"{relay}/r/{ROOM}")) == Link(relay, ROOM)


def test_an_address_knows_whether_it_means_this_computer():
    own = ["127.0.0.1", "127.3.2.1:9", "[::1]", "0.0.0.0", "localhost", "cards.localhost"]
    others = ["192.168.1.5", "study.local", "localhost.example.org"]
    assert [typed for typed in own + others if parse_relay(typed).is_loopback] == own
