import pytest

from sprites.tween import Tween, ease_in, ease_in_out, ease_out, linear


@pytest.mark.parametrize("ease", [linear, ease_in, ease_out, ease_in_out])
def test_a_tween_rests_at_its_ends(ease):
    tween = Tween(10, 2, ease)
    assert [tween.progress(now) for now in (0, 10, 12, 99)] == pytest.approx([0, 0, 1, 1])
    assert [tween.is_done(now) for now in (11.9, 12)] == [False, True]


def test_each_curve_has_its_own_pace():
    curves = linear, ease_in, ease_out, ease_in_out
    assert [Tween(0, 4, ease).progress(1) for ease in curves] == [1 / 4, 1 / 64, 37 / 64, 1 / 16]


def test_a_tween_with_no_duration_jumps():
    tween = Tween(5, 0)
    assert (tween.progress(4.9), tween.progress(5), tween.is_done(5)) == (0, 1, True)
