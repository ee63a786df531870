"""A club's list of members."""

import pytest

from game.net.protocol import Cause
from game.relay.members import MemberList, MembersError, read_members
from game.room.messages import Refusal, Snapshot
from tests.relay.post_office import PostOffice
from tests.relay.test_commands import refusal
from tests.relay.test_sign_in import request_code, sign_in

CLUB = {"ada@example.com", "o'hara@example.com", "@club.example"}
PLAIN = "ada@example.com\no'hara@example.com\n@club.example\n"
EXPORT = (
    "Club members, spring\r\n\r\nNo.;Name;E-mail\r\n#1;Åda;ADA@example.com\r\n"
    "#2;\"O'Hara; Kim\";o'hara@example.com\r\n;Staff;@club.example\r\n;;\r\n"
)


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode(),
        PLAIN.replace("\n", "\r").encode("utf-8-sig"),
        PLAIN.replace("\n", " ").encode(),
        PLAIN.replace("\n", ", ").replace("'", "’").encode("cp1252"),
        *(EXPORT.encode(encoding) for encoding in ("utf-8", "utf-16", "utf-16-le", "cp1252")),
        EXPORT.replace(";", "\t").encode(),
        b'"Ada L." <ada@example.com>; Kim <mailto:o\'hara@example.com>; *@Club.Example',
        b"# gone@example.com\n#gone@example.com, Gil\n"
        + PLAIN.encode().replace(b"\n", b" # x@y.org\n"),
        "- \u200bada@example.com.\n* 'o'hara@example.com'\n\xa0\uff20club.example\x1a".encode(),
        b"BEGIN:VCARD\nEMAIL;TYPE=HOME:ada@example.com\nEND:VCARD\n" + PLAIN.encode(),
    ],
    ids=range(13),
)
def test_the_list_reads_the_same_however_it_was_typed_or_exported(data):
    assert read_members(data) == CLUB


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"ada@example.com\nkim @example.com", "line 2: 'kim @example.com' is not"),
        (b"ada@example", "line 1: 'ada@example' is not"),
        (b"ada@ example.com", "line 1"),
        (b"club.example", "write @club.example"),
        (b"Name,Email\n", "holds no email address"),
        (b"PK\x03\x04 a workbook", "save it as CSV"),
    ],
)
def test_a_doubtful_list_is_refused_with_its_line(data, cause):
    with pytest.raises(MembersError, match=cause):
        read_members(data)


def test_the_flag_needs_email_sign_in_and_a_file(tmp_path, capsys):
    words = ("relay", "--port", 0, "--data-dir", tmp_path, "--members", tmp_path / "club.csv")
    assert "needs email sign-in" in refusal(capsys, *words)
    smtp = ("--smtp-host", "127.0.0.1", "--smtp-from", "a@example.org")
    assert "club.csv cannot be read" in refusal(capsys, *words, *smtp)


def test_only_members_get_in_and_a_change_needs_no_restart(start_relay, tmp_path, caplog):
    file = tmp_path / "club.txt"
    file.write_text(PLAIN)
    with PostOffice() as post:
        club = {"members": MemberList(file), "contact": "desk@club.example"}
        relay = start_relay(settings=post.settings() | club)
        for stranger in ("kim@example.com", "ada@sub.club.example"):
            refused = request_code(relay, stranger)
            assert (refused.cause, post.letters) == (Cause.BAD_EMAIL, [])
            assert refused.reason.endswith("not on its list. Contact: desk@club.example")
        tokens = [sign_in(relay, post, one) for one in ("Ada+x@example.com", "kim@club.example")]

        def answers():
            return [type(relay.player(token=token).answer) for token in tokens]

        assert answers() == [Snapshot, Snapshot]
        file.write_text("ada@example")
        relay.advance(1)
        assert "line 1" in caplog.text
        assert answers() == [Snapshot, Snapshot]
        file.write_text("ada@example.com, kim@example.com")
        assert answers() == [Snapshot, Refusal]
        assert sign_in(relay, post, "kim@example.com")
