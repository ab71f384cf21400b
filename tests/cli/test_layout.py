"""The build agrees with docs/architecture.md."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest


def symbols(*arguments):
    return subprocess.run(["nm", "--demangle", *arguments], capture_output=True, text=True, check=True).stdout


def test_the_manual_lists_each_layer_with_what_it_uses(pencil):
    page = (pencil.root / "docs/architecture.md").read_text()
    rows = re.findall(r"^\| `([a-z]+)` \|.*\| ([a-z, ]+) \|$", page, re.MULTILINE)
    built = {}
    for layer in (pencil.root / "src").iterdir():
        uses = re.search(r"(?:USES|pencil_check_includes\(app) ([a-z\s]+)", (layer / "CMakeLists.txt").read_text())
        built[layer.name] = ", ".join(uses[1].split()) if uses else "nothing"
    assert dict(rows) == built


@pytest.mark.parametrize(
    ("layer", "header"),
    [
        ("check", '"support/text.hpp"'),
        ("triangles", '"animals/rules.hpp"'),
        ("io", '"triangles/search/search.hpp"'),
        ("verbs", "<fstream>"),
        ("sweeps", "<unistd.h>"),
    ],
)
def test_cmake_refuses_an_include_from_outside_a_layer(pencil, layer, header):
    shutil.copy(pencil.root / "CMakeLists.txt", pencil.folder)
    for folder in "cmake", "src", "web":
        shutil.copytree(pencil.root / folder, pencil.folder / folder)
    (pencil.folder / "src" / layer / "stray.hpp").write_text(f"#include {header}\n")
    command = ["cmake", "-B", "build", "-G", "Ninja"]
    done = subprocess.run(command, cwd=pencil.folder, capture_output=True, text=True, check=False)
    assert "stray.hpp reaches outside its layer" in " ".join(done.stderr.split())


@pytest.mark.parametrize("layer", ["io", "draw"])
def test_no_reader_writer_or_figure_calls_a_solver(pencil, layer):
    needed = symbols("--undefined-only", Path(pencil.program).parent / f"src/{layer}/libpencil_{layer}.a")
    assert "pencil::Position::" in needed
    assert not re.findall(r"pencil::(?:\w+::)?(?:Solver|Opponent|solve\w*|classify|exact_odds|simulate)\b.*", needed)


def test_the_library_exports_the_public_names_alone(pencil):
    public = set(re.findall(r"\w+", "".join(path.read_text() for path in pencil.root.glob("include/pencil/*"))))
    exported = symbols("--dynamic", "--defined-only", Path(pencil.program).parent / "libpencil.so")
    names = [re.match(r"\w+ \w (?:\w+ (?:name )?for )?([^(\[{]*)", line)[1] for line in exported.splitlines()]
    assert "pencil::Solver::solve" in names
    strangers = [
        name for name in names if not name.startswith("pencil::") or not set(re.findall(r"\w+", name)) <= public
    ]
    assert strangers == []


def test_assertions_are_on_here_and_off_in_the_release_build(pencil):
    library = "src/triangles/libpencil_triangles.a"
    assert "__assert_fail" in symbols(Path(pencil.program).parent / library)
    assert "__assert_fail" not in symbols(pencil.root / "build" / library)
