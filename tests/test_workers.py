import multiprocessing
import os
import time
from multiprocessing.connection import Connection

import pytest

import failsdiff
from failsdiff import workers
from failsdiff.errors import InputError
from failsdiff.workers import Workers
from tests.runs import SAMPLES


def process_id(_):
    return os.getpid()


@pytest.mark.parametrize("method", multiprocessing.get_all_start_methods())
def test_workers_conclude_what_one_process_does(monkeypatch, method):
    monkeypatch.setattr(workers, "WORTH_STARTING", 0)
    monkeypatch.setattr(workers, "WORTH_SENDING", 0)
    monkeypatch.setattr(multiprocessing, "get_context", lambda real=multiprocessing.get_context: real(method))
    runs = SAMPLES / "base", SAMPLES / "head"
    assert failsdiff.compare(*runs, workers=2) == failsdiff.compare(*runs)


@pytest.mark.parametrize(("seconds", "here"), [(0.01, True), (5, False)])
def test_little_work_starts_no_process(seconds, here):
    with Workers(2) as pool:
        assert (os.getpid() in set(pool.map(process_id, [1, 2], seconds))) == here


def test_a_killed_worker_is_an_error():
    with pytest.raises(InputError, match="was killed"), Workers(2) as pool:
        list(pool.map(os._exit, [9, 9], seconds=5))


def die_while_answering(_):
    Connection._send = lambda self, data: (os.write(self.fileno(), data[:5]), os._exit(9))


@pytest.mark.skipif(os.name == "nt", reason="Windows writes to a pipe in another way")
def test_a_worker_killed_in_the_middle_of_its_answer_is_an_error():
    with pytest.raises(InputError, match="was killed"), Workers(2) as pool:
        list(pool.map(die_while_answering, [1, 2], seconds=5))


def test_an_error_in_a_worker_is_raised_here():
    with pytest.raises(ValueError, match="invalid literal"), Workers(2) as pool:
        list(pool.map(int, ["1", "x"], seconds=5))


def test_an_interrupt_ends_the_workers():
    with pytest.raises(KeyboardInterrupt), Workers(2) as pool:
        next(pool.map(time.sleep, [0, 600, 600], seconds=5))
        raise KeyboardInterrupt
    assert not multiprocessing.active_children()
