import pytest

from game.room.chat import Chat
from rules.legality import RefusedError

WALES = "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"


@pytest.mark.parametrize("text", [WALES, "می\u200cروم", "❤\ufe0f\u200d🔥", "\U0001fae9"], ids=ascii)
def test_joiners_flags_and_new_emoji_are_posted_whole(text):
    assert Chat().accept("ann", text, 0) == text


@pytest.mark.parametrize("text", ["\u200d\u200c", "\ufe0f", WALES[1:], "\u3164 \u2800"], ids=ascii)
def test_a_message_with_nothing_to_see_is_refused(text):
    with pytest.raises(RefusedError, match="nothing to show"):
        Chat().accept("ann", text, 0)


def test_overrides_and_text_hidden_in_tags_are_dropped():
    assert Chat().accept("ann", f"\u202ea\u2067b{WALES[1:]}{WALES}{WALES[1:]}", 0) == f"ab{WALES}"
