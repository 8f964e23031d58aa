import io
import sys
import threading

import pytest

from failsdiff.cli import console


@pytest.mark.parametrize(("terminal", "patience", "shown"), [(True, 0, True), (True, 600, False), (False, 0, False)])
def test_a_progress_bar_appears_only_on_a_terminal_and_after_a_while(monkeypatch, terminal, patience, shown):
    screen = io.StringIO()
    screen.isatty = lambda: terminal
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(console, "_PATIENCE", patience)
    monkeypatch.setenv("TERM", "xterm")
    with console.progress_bar() as update:
        update(1, 4)
        for thread in threading.enumerate():
            if isinstance(thread, threading.Timer) and not patience:
                thread.join()
        update(2, 4)
    assert ("50%" in screen.getvalue()) == shown
