"""Runs a verb on another thread, so that this one can show progress and take Ctrl-C."""

import json
import sys
import threading
import time
import warnings
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from . import _core
from ._cluster import DaskCluster
from ._inputs import Subject, option_text

BAD_INPUT = 2
Progress = bool | Callable[[str], object] | None
"""Whether to show progress (None: in a terminal or a notebook), or a function to hand each line to."""


class InputError(ValueError):
    """Bad input, or input past a stated limit. The message is the command line's."""


class InputWarning(UserWarning):
    """Something in the input was skipped or assumed."""


@dataclass(frozen=True)
class Answer:
    """What the command line would print, with and without --json."""

    json_text: str = field(repr=False)
    text: str = field(repr=False)

    def json(self) -> dict[str, Any]:
        answer: dict[str, Any] = json.loads(self.json_text)
        return answer


@dataclass(frozen=True)
class Printed:
    """Prints as the command line's answer."""

    _answer: Answer = field(repr=False, compare=False)

    def __str__(self) -> str:
        return self._answer.text.rstrip()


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


def ask(
    verb: str,
    subject: Subject,
    options: Mapping[str, Any],
    progress: Progress = False,
    cluster: DaskCluster | None = None,
) -> Answer:
    name = subject.name.encode(errors="surrogateescape")
    content = None if subject.content is None else subject.content.encode()
    words = option_text(verb, options)
    call = _core.Call()
    outcome: Future[tuple[int, bytes, bytes, list[bytes]]] = Future()
    ended = threading.Event()

    def work() -> None:
        try:
            outcome.set_result(call.run(verb, name, content, words, cluster))
        except BaseException as error:
            outcome.set_exception(error)
        ended.set()

    line = ProgressLine(progress)
    try:
        threading.Thread(target=work, name=f"pencil {verb}", daemon=True).start()
        while not ended.wait(0.2):
            line.show(call.stage())
    except BaseException:
        call.stop()
        ended.wait(5)  # for the store to be closed; a search stops within milliseconds
        raise
    finally:
        line.clear()

    status, answer, text, notes = outcome.result()
    for note in notes:
        warnings.warn(note.decode(errors="replace"), InputWarning, stacklevel=3)
    if status == BAD_INPUT:
        raise InputError(text.decode(errors="replace"))
    return Answer(answer.decode(errors="replace"), text.decode(errors="replace"))
