"""Input just past each limit, for bench/files.py and tests/cli/test_limits.py."""

import gzip
import os
import zipfile
from collections.abc import Callable
from pathlib import Path

MEMORY_CAP = 512 << 20
TOO_MANY = 1_000_001
TOO_PACKED = b" " * ((64 << 20) + 1)

Writer = Callable[[Path], object]


def repeated(head: str, item: str, times: int, tail: str = "") -> Writer:
    return lambda path: path.write_text(head + item * times + tail)


def sparse(path: Path) -> None:
    path.touch()
    os.truncate(path, (128 << 20) + 1)


def zip_bomb(path: Path) -> None:
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("geogebra.xml", TOO_PACKED)


def gzip_bomb(path: Path) -> None:
    path.write_bytes(gzip.compress(TOO_PACKED[: 1 << 20]) * 1000)


LIGHT: dict[str, Writer] = {
    "file size": sparse,
    "digits": repeated("0 0\n1 ", "7", 401),
    "digits in JSON": repeated("[[0,0],[1,", "7", 100_000, "]]"),
    "exponent": repeated("0 0\n1 1e", "9", 30),
    "exponent in JSON": repeated('{"points": [[0,1e', "9", 30, "]]}"),
    "exponent in a list": repeated("[[0,0],[0,1e-", "9", 9, "]]"),
    "digits by transforms": repeated(
        "<ipe><page>", '<group matrix="1e99 0 0 1 0 0">', 9, "</group>" * 9 + "</page></ipe>"
    ),
    "nested lists": repeated("", "[", 100_000),
    "nested objects": repeated("", '{"a":', 100_000),
    "nested tuples": repeated("", "(", 100_000, "1, 2"),
    "nested groups": repeated("<ipe><page>", "<group>", 100_000, "</group>" * 100_000 + "</page></ipe>"),
    "line size": repeated("0 0\n1 1", " ", 1 << 20, "A\n2 5\n"),
    "points announced by rbox": repeated("2 rbox\n", "9", 12, "\n0 0\n"),
    "points announced by Triangle": repeated("", "9", 12, " 2 0 0\n1 0 0\n"),
    "points announced by TSPLIB": repeated("DIMENSION: ", "9", 30, "\nNODE_COORD_SECTION\n"),
}
HEAVY: dict[str, Writer] = {
    "points in rows": repeated("", "1,2\n", TOO_MANY),
    "points in tuples": repeated("[", "(1,2),", TOO_MANY, "]"),
    "points in JSON": repeated('{"points": [', "[1,2],", TOO_MANY - 1, "[1,2]]}"),
    "points in JSON objects": repeated("[", '{"x":1,"y":2},', TOO_MANY - 1, "{}]"),
    "points in JSON columns": repeated('{"y": [], "x": [', "1,", TOO_MANY - 1, "1]}"),
    "points in JSON Lines": repeated("", "[1,2]\n", TOO_MANY),
    "points in TSPLIB": repeated("NODE_COORD_SECTION\n", "1 1 2\n", TOO_MANY),
    "points in Ipe": repeated("<ipe><page>", '<use name="mark/x"/>', TOO_MANY, "</page></ipe>"),
    "cells": repeated("", "1," * 10_000 + "\n", 1001),
    "JSON values": repeated('{"lines": [', "0,", 10_000_001, "0]}"),
    "XML tags": repeated("<ipe>", "<a/>", 10_000_001),
    "unpacked zip": zip_bomb,
    "unpacked gzip": gzip_bomb,
}
FILES = LIGHT | HEAVY

COMMANDS = [
    "show polygon:1000001",
    "show random:99999999999999999999",
    "show grid:1000000x1000000",
    "show animal:" + "X" * 65,
    "show animal:0,0/64,0",
    "show animal:0,0/9999999999,0",
    "show animal:" + "+".join(["L3"] * 17),
    "show animal:L3 --board 1000000x1000000",
    "show animal:L3 --bias 1,9",
    "show animal:L3 --dimensions 9",
    "census all:11",
    "census all:4..21 --inner 1",
    "show all:15 --inner 2 --index 1",
    "show animal:L3 --handicap 17",
    "classify wild --cells 40",
]
