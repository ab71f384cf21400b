"""Writes pencilgames/_verbs.py from verbs.py.in, with a typed keyword for each option that the verbs define in C++.

In the template, the line `$keywords VERB -NAME...` stands for the verb's options but those named, and `$help` for a
description of the last such keywords.
"""

import argparse
import importlib.util
import re
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

Option = tuple[str, str, str, str]
"""Its name, kind, placeholder and help."""

FOLDER = Path(__file__).resolve().parent
TARGET = FOLDER / "pencilgames/_verbs.py"
HEADING = "# Written by python/write_keywords.py. Edit python/verbs.py.in, and build the target python_keywords.\n"
WIDTH = 120
TYPES = {
    "flag": "bool = False",
    "integer": "int | None = None",
    "seconds": "Seconds = ...",
    "list": "Items | None = None",
    "file": "FileName | None = None",
}


def keyword(option: Option) -> str:
    name, kind, placeholder, _ = option
    if kind != "text":
        return f"{name}: {TYPES[kind]},"
    if re.search("[,/x]", placeholder):  # as in A,B or WxH
        return f"{name}: str | Sequence[int | str] | None = None,"
    return f"{name}: {'int | ' if placeholder in ('SIZE', 'T', 'K', 'RESULT') else ''}str | None = None,"


def described(option: Option, indent: str) -> str:
    name, _, _, text = option
    return textwrap.fill(f"{name}: {text}", WIDTH, initial_indent=indent, subsequent_indent=indent + "    ")


def module_text(table: Mapping[str, Sequence[Option]]) -> str:
    lines: list[str] = []
    options: list[Option] = []
    for line in (FOLDER / "verbs.py.in").read_text(encoding="utf-8").splitlines():
        indent, _, directive = line.partition("$")
        if directive.startswith("keywords"):
            _, verb, *left_out = directive.split()
            renamed = [
                (name.replace("-", "_"), kind, placeholder, text) for name, kind, placeholder, text in table[verb]
            ]
            options = [option for option in renamed if "-" + option[0] not in left_out]
            lines += [indent + keyword(option) for option in options]
        elif directive == "help":
            lines += [indent + "Options:", *(described(option, indent + "    ") for option in options)]
        else:
            lines.append(line)
    return HEADING + "\n".join(lines) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("core", help="the compiled module, which is loaded without the package that this is part of")
    spec = importlib.util.spec_from_file_location("_core", parser.parse_args().core)
    assert spec
    TARGET.write_text(module_text(importlib.util.module_from_spec(spec).option_table()), encoding="utf-8")


if __name__ == "__main__":
    main()
