from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from rules.odds.memo import Memo


def test_threads_share_one_calculation_and_hold_up_no_other():
    begun, may_finish, asked = Event(), Event(), []

    def work_out(key):
        asked.append(key)
        if key == "slow":
            begun.set()
            assert may_finish.wait(30)
        return key.upper()

    memo = Memo(work_out, size=4)
    with ThreadPoolExecutor(3) as pool:
        answers = [pool.submit(memo.get, "slow") for _ in range(3)]
        assert begun.wait(30)
        assert (memo.has("slow"), memo.get("quick")) == (False, "QUICK")
        may_finish.set()
    assert [answer.result() for answer in answers] == ["SLOW"] * 3
    assert (asked, memo.has("slow")) == (["slow", "quick"], True)


def test_the_answer_least_lately_asked_for_goes():
    memo = Memo(str, size=2)
    for key in (1, 2, 1, 3):
        memo.get(key)
    assert [memo.has(key) for key in (1, 2, 3)] == [True, False, True]


def test_a_failure_is_not_kept():
    memo = Memo(int, size=2)
    with pytest.raises(ValueError, match="invalid"):
        memo.get("x")
    assert not memo.has("x")
