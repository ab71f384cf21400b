"""Runs a verb on another thread, so that this one can show progress and take Ctrl-C."""

import contextlib
import inspect
import os
import sys
import threading
import time
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import Future, wait
from typing import Any, TypeVar

from . import _core
from ._cluster import DaskCluster
from ._inputs import Subject, option_text

Outcome = TypeVar("Outcome")
Progress = bool | Callable[[str], object] | None
"""Whether to show progress (None: in a terminal or a notebook), or a function to hand each line to."""


class InputWarning(UserWarning):
    """What the command line would note, such as a part of the input that was skipped."""


class ProgressLine:
    def __init__(self, progress: Progress) -> None:
        watched = "ipykernel" in sys.modules or (sys.stderr is not None and sys.stderr.isatty())
        self.progress = watched if progress is None else progress
        self.start = time.monotonic()
        self.width = 0

    def show(self, stage: str) -> None:
        seconds = time.monotonic() - self.start
        if stage and callable(self.progress):
            self.progress(stage)
        elif stage and self.progress and seconds > 1:
            line = f"{seconds:.0f} s: {stage}"
            print("\r" + line.ljust(self.width), end="", file=sys.stderr, flush=True)
            self.width = len(line)

    def clear(self) -> None:
        if self.width:
            print("\r" + " " * self.width + "\r", end="", file=sys.stderr, flush=True)


def warn_of_notes(call: _core.Call) -> None:
    """Each warning points at the first caller outside this package."""
    for note in call.new_notes():
        frame, level = inspect.currentframe(), 1
        while frame and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warnings.warn(note, InputWarning, stacklevel=level)


def start(work: Callable[[], None], name: str) -> None:
    """On a thread of its own, or to its end on this one if the interpreter is exiting or the system refuses."""
    with contextlib.suppress(RuntimeError):
        # Python may crash if it finalises while a thread is starting (CPython gh-108987).
        if _core.before_exit(threading.Thread(target=work, name=name, daemon=True).start):
            return
    work()


def perform(work: Callable[[_core.Call], Outcome], verb: str, subject: Subject, given: Mapping[str, Any]) -> Outcome:
    """Does the work on a call about the subject. Of `given`, it heeds the verb's options and "progress"."""
    call = _core.Call()
    content = None if subject.content is None else subject.content.encode()
    call.ask(os.fsencode(subject.name), content, subject.held, option_text(verb, given))
    for path in subject.files:
        call.claim_input(os.fsencode(path))
    outcome: Future[Outcome] = Future()

    def work_to_outcome() -> None:
        try:
            outcome.set_result(work(call))
        except BaseException as error:
            outcome.set_exception(error)

    line = ProgressLine(given.get("progress", False))
    try:
        start(work_to_outcome, f"pencil {verb}")
        while not wait([outcome], 0.2).done:
            warn_of_notes(call)
            line.show(call.stage())
    except BaseException:
        call.stop()
        wait([outcome], 5)  # for the store and the outputs to be closed; a search stops within milliseconds
        raise
    finally:
        if not _core.exiting():  # Python aborts if it finds a daemon thread writing to standard error
            line.clear()
            warn_of_notes(call)
    return outcome.result()


def ask(
    verb: str,
    subject: Subject,
    given: Mapping[str, Any],
    *,
    keep_game: bool = False,
    solver: _core.Solver | None = None,
    cluster: DaskCluster | None = None,
) -> _core.Answer:
    """The verb's answer. With `keep_game` it holds the game, as the options changed it."""

    def work(call: _core.Call) -> _core.Answer:
        if keep_game:
            call.load_game()
        return call.run(verb, solver, cluster)

    return perform(work, verb, subject, given)
