from threading import Event

import pytest

from breakout.storage.background import Background


def test_behind_a_slow_job_only_the_last_of_each_topic_runs():
    background, gate, done = Background(), Event(), []
    background.submit("slow", lambda: gate.wait(60))
    for number in range(6):
        background.submit(number % 2, lambda number=number: done.append(number))
    gate.set()
    background.wait()
    assert done == [4, 5]


def test_a_bug_in_a_job_is_not_swallowed():
    background, after = Background(), Event()
    background.submit("a", lambda: 1 / 0)
    background.submit("b", after.set)
    after.wait(60)
    background.submit("a", lambda: None)
    with pytest.raises(ZeroDivisionError):
        background.wait()


def test_a_refused_job_is_tried_again_until_it_is_done_or_replaced():
    background, tried = Background(), []

    def job(name, *answers):
        answers = iter(answers)
        return lambda: tried.append(name) or next(answers)

    for topic, each in (
        (1, job("a", False, False, True)),
        (2, job("b", False)),
        (2, job("c", True)),
    ):
        background.submit(topic, each)
        background.wait()
    background.flush()
    assert "".join(tried) == "aabac"
