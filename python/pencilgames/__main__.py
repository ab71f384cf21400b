"""The pencil command, which is the compiled program inside this package."""

import os
import signal
import sys
from pathlib import Path

from . import _core


def main() -> None:
    program = Path(_core.__file__).parent / "bin" / "pencil"
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # Python ignores it, and the program would inherit that
    os.execv(program, ["pencil", *sys.argv[1:]])


if __name__ == "__main__":
    main()
