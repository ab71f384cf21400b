"""Runs the built program in an empty folder."""

import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
os.environ["LSAN_OPTIONS"] = f"suppressions={ROOT}/tests/cli/leaks.supp:print_suppressions=0"


class Pencil:
    def __init__(self, folder):
        self.program = os.environ.get("PENCIL", str(ROOT / "build/pencil"))
        self.folder = folder
        self.root = ROOT
        self.sanitized = bool(os.environ.get("PENCIL_SANITIZE"))

    def run(self, *args, stdin="", status=0):
        text = stdin if isinstance(stdin, str) else json.dumps(stdin)
        command = [self.program, *map(str, args)]
        done = subprocess.run(command, input=text, cwd=self.folder, capture_output=True, text=True, timeout=600)
        assert done.returncode == status, done.stderr
        return done

    def json(self, *args, **options):
        return json.loads(self.run(*args, "--json", **options).stdout)

    def refusal(self, *args, **options):
        """The message that goes with exit status 2."""
        done = self.run(*args, status=2, **options)
        assert done.stdout == ""
        return done.stderr


@pytest.fixture
def pencil(tmp_path):
    return Pencil(tmp_path)
