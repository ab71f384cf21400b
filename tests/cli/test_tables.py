"""Text and CSV as people save them: the same points as a clean file, or a message that names the cause."""

import json
import random
import subprocess
from decimal import Decimal

import pytest

POINTS = [[0, 0], [6, 0], [0, 6], [1.5, 2]]
ABCD = ["A", "B", "C", "D"]

PLAIN = {
    "spaces": "0 0\n6 0\n0 6\n1.5 2",
    "aligned tabs": "0\t\t0\n6\t\t0\n0\t\t6\n1.5\t2\n",
    "old Mac line ends": "0,0\r6,0\r0,6\r1.5,2\r",
    "separators that change": "0 0\n6,0\n0;6\n1.5, 2\n",
    "spaces and decimal commas": "0 0\n6 0\n0 6\n1,5 2\n",
    "all decimal commas": "0,0 0,0\n6,0 0,0\n0,0 6,0\n1,5 2,0\n",
    "tabs and decimal commas": "0\t0\n6\t0\n0\t6\n1,5\t2\n",
    "quoted decimal commas": '"x","y"\n"0","0"\n"6","0"\n"0","6"\n"1,5","2"\n',
    "rows in one cell": '"y,x"\n"0,0"\n"0,6"\n"6,0"\n"2,1.5"\n',
    "angle brackets": "<0, 0>\n<6, 0>\n<0, 6>\n<1.5, 2>\n",
    "sep line": "sep=;\nx;y\n0;0\n6;0\n0;6\n1,5;2\n",
    "exponents": "0e0 -0.0\n6E+00 0\n+0 .6e1\n15e-1 0.2D+01\n",
    "count": "4\n0 0\n6 0\n0 6\n1.5 2\n",
    "count in words": "n = 4\n0 0\n6 0\n0 6\n1.5 2\n",
    "count and header": "4,\nx,y\n0,0\n6,0\n0,6\n1.5,2\n",
    "header and count": "y x\n4\n0 0\n0 6\n6 0\n2 1.5\n",
    "count and index": "4\n1 0 0\n2 6 0\n3 0 6\n4 1.5 2\n",
    "index from 0": "0\t0\t0\n1\t6\t0\n2\t0\t6\n3\t1.5\t2\n",
    "numbered list": "1. 0, 0\n2. 6, 0\n3. 0, 6\n4. 1.5, 2\n",
    "list with brackets": "1) 0 0\n2) 6 0\n3) 0 6\n4) 1.5 2\n",
    "remarks": "% mine\n0 0 # origin 1\n6 0 // east\n0 6#north\n1.5 2 % inside\n",
    "remarks in CSV": "x,y # in cm\n0,0 # origin, 1\n6,0\n0,6\n1.5,2\n",
    "title": "My game of 3 May\n0 0\n6 0\n0 6\n1.5 2\n",
    "title and date": "Friday game\n2024-01-05\n0 0\n6 0\n0 6\n1.5 2\n",
    "colour codes": "\x1b[1my x\x1b[0m\n\x1b[32m0\x1b[0m 0\n0 6\n6 0\n2 1.5\n",
    "title set off": "Game 3\n\n0 0\n6 0\n0 6\n1.5 2\n",
    "title with x and y": "A plot of x and y for us\n0 0\n6 0\n0 6\n1.5 2\n",
    "title and header": "Game,3\nDate,2024-01-05\ny,x\n0,0\n0,6\n6,0\n2,1.5\n",
    "header in a comment": "# y x\n0 0\n0 6\n6 0\n2 1.5\n",
    "header with units": "Y (cm) X (cm)\n0 0\n0 6\n6 0\n2 1.5\n",
    "header in words": "Y coordinate,X coordinate\n0,0\n0,6\n6,0\n2,1.5\n",
    "header in camel case": "posY;posX\n0;0\n0;6\n6;0\n2;1.5\n",
    "latitude first": "lat,lon\n0,0\n0,6\n6,0\n2,1.5\n",
    "unknown header": "id,a,b\n1,0,0\n2,6,0\n3,0,6\n4,1.5,2\n",
    "units row": "x,y\ncm,cm\n0,0\n6,0\n0,6\n1.5,2\n",
    "repeated header": "x,y\n0,0\n6,0\nx,y\n0,6\n1.5,2\n",
    "other columns": "w,x,x_err,y,note\n5,0,1,0,ok\n,6,1,0,ok\n7,0,,6,\nn/a,1.5,1,2,3\n",
    "flat z": "x,y,z\n0,0,0\n6,0,0\n0,6,0\n1.5,2,0\n",
    "flat third column": "0 0 0\n6 0 0\n0 6 0\n1.5 2 0\n",
    "offset table": ",,\n,x,y\n,0,0\n,6,0\n,0,6\n,1.5,2\n,,\n",
    "hash column": "#,y,x\n1,0,0\n2,0,6\n3,6,0\n4,2,1.5\n",
    "pandas": ",x,y\n0,0.0,0\n1,6.0,0\n2,0.0,6\n3,1.5,2\n",
    "pandas without names": ",0,1\n0,0.0,0\n1,6.0,0\n2,0.0,6\n3,1.5,2\n",
    "pandas printed": "     y  x\n0  0.0  0\n1  0.0  6\n2  6.0  0\n3  2  1.5\n",
    "R": '"x" "y"\n"1" 0 0\n"2" 6 0\n"3" 0 6\n"4" 1.5 2\n',
    "Markdown": "```\n| y | x |\n|--:|--:|\n| 0 | 0 |\n| 0 | 6 |\n| 6 | 0 |\n| 2 | 1.5 |\n```\n",
    "end mark": "0 0\n6 0\n0 6\n1.5 2\nEOF\n\x1a",
    "footer": "x,y\n0,0\n6,0\n0,6\n1.5,2\n\nSource: my notebook\n",
    "sideways": "y,0,0,6,2\nx,0,6,0,1.5\n",
    "two lists": "x = [0, 6, 0, 1.5]\ny = [0, 0, 6, 2]\n",
    "keys": "y=0, x=0\ny=0, x=6\ny=6, x=0\nx=1.5, y=2\n",
    "no-break spaces": "0\u00a00\n6\u00a00\n0\u00a06\n1.5\u00a02\n",
    "full width": "\uff10\uff0c0\n\uff16\uff0c0\n0\uff0c6\n1.5\uff0c2\n",
    "tuples": "(0, 0)\n(6, 0)\n(0, 6)\n(1.5, 2)\n",
    "tuples on a line": "(0,0), (6,0), (0,6), (1.5,2)",
    "tuples with decimal commas": "(0; 0) (6; 0) (0; 6) (1,5; 2)",
    "tuples under a header": "(y, x)\n(0, 0)\n(0, 6)\n(6, 0)\n(2, 1.5)\n",
    "tuples with a count": "4\n[0, 0]\n[6, 0]\n[0, 6]\n[1.5, 2]\n",
    "numbered tuples": "1: (0, 0)\n2: (6, 0)\n3: (0, 6)\n4: (1.5, 2)\n",
    "Python": "points = [\n    (0, 0),  # origin\n    (6, 0),\n    (0, 6), (1.5, 2),\n]\n",
    "Python dictionaries": "[{'y': 0, 'x': 0}, {'x': 6, 'y': 0}, {'x': 0, 'y': 6}, {'x': 1.5, 'y': 2}]",
    "named tuples": "[Point(x=0, y=0), Point(x=6, y=0), Point(x=0, y=6), Point(x=1.5, y=2)]",
    "NumPy": "array([[0. , 0. ],\n       [6. , 0. ],\n       [0. , 6. ],\n       [1.5, 2. ]], dtype=float32)",
    "NumPy printed": "[[0.  0. ]\n [6.  0. ]\n [0.  6. ]\n [1.5 2. ]]",
    "Mathematica": "{{0, 0}, {6, 0}, {0, 6}, {1.5, 2}}",
    "MATLAB": "P = [0 0; 6 0; 0 6; 1.5 2];",
    "MATLAB in rows": "P = [0, 0;\n 6, 0;\n 0, 6;\n 1.5, 2];",
    "well-known text": "MULTIPOINT (0 0, 6 0, 0 6, 1.5 2)",
    "NumPy 2": "[" + ", ".join(f"(np.float64({x}), np.int64({y}))" for x, y in POINTS) + "]",
    "NumPy 2 in CSV": "x,y\n" + "".join(f"np.float32({x}),np.longdouble('{y}')\n" for x, y in POINTS),
    "NumPy rows": "[array([0., 0.]), array([6., 0.]), np.array([0., 6.]), array([1.5, 2. ])]",
    "Mathematica's numbers": "Out[3]= {{0, 0.}, {6.`, 0}, {0, 6.`20.}, {15.`*^-1,\n  2*^0}}",
    "MATLAB's scale factor": "P =\n\n   1.0e-03 *\n\n   0   0\n   6000   0\n   0   6000\n   1500.0   2000\n",
    "MATLAB's live scripts": "P = 4\u00d72\n10^-1 \u00d7\n\n 0 0\n 60 0\n 0 60\n 15 20\n",
    "Mathematica as plain text": "{{0, 0}, {6, 0}, {0, 6}, {15.*10^-1, 2}}",
    "a time in the title": "Saved 2024-01-05 12:30\n0 0\n6 0\n0 6\n1.5 2\n",
    "pandas printed without names": "     0  1\n0  0.0  0\n1  6.0  0\n2  0.0  6\n3  1.5  2\n",
    "a row that is commented out": "0,0\n6,0\n#3,3\n0,6\n1.5,2\n",
    "title with two numbers": "Game 3 of 5\n0 0\n6 0\n0 6\n1.5 2\n",
    "pairs on a line": "0,0 6,0 0,6 1.5,2",
}

LABELLED = {
    "first": ("A 0 0\nB 6 0\nC 0 6\nD 1.5 2\n", ABCD),
    "last": ("0,0,A\n6,0,B\n0,6,C\n1.5,2,D\n", ABCD),
    "some": ("0 0\n6 0 B\n0 6\n1.5 2 D\n", ["1", "B", "3", "D"]),
    "with colons": ("A: 0,0\nB: 6,0\nC: 0,6\nD: 1.5,2\n", ABCD),
    "numbered": ("Point 1: 0 0\nPoint 2: 6 0\nPoint 3: 0 6\nPoint 4: 1.5 2\n", [f"Point {n}" for n in "1234"]),
    "between decimal commas": ("0,0 A 0,0\n6,0 B 0,0\n0,0 C 6,0\n1,5 D 2,0\n", ABCD),
    "after an index": ("1;A;0;0\n2;B;6;0\n3;C;0;6\n4;D;1,5;2\n", ABCD),
    "axis letters": ("W 0 0\nX 6 0\nY 0 6\nZ 1.5 2\n", ["W", "X", "Y", "Z"]),
    "axis letters last": ("0 0 W\n6 0 X\n0 6 Y\n1.5 2 Z\n", ["W", "X", "Y", "Z"]),
    "of several words": ("New York 0 0\nB 6 0\n'C' 0 6\n\"D 4\" 1.5 2\n", ["New York", "B", "C", "D 4"]),
    "by header": ("kind,x,y,Label\na,0,0,A\nb,6,0,B\nc,0,6,7\nd,1.5,2,\n", ["A", "B", "7", "4"]),
    "identifiers": ("id,x,y\n10,0,0\n20,6,0\n30,0,6\n40,1.5,2\n", ["10", "20", "30", "40"]),
    "quoted": (
        'name,x,y\n"a, ""b""",0,0\n"c\nd",6,0\n5" nail,0,6\nP #1,1.5,2\n',
        ['a, "b"', "c\nd", '5" nail', "P #1"],
    ),
    "quoted loosely": (
        'name,x,y\n  "a,b" ,0,0\n"5" nails",6,0\n"",0,6\n"""",1.5,2\n',
        ["a,b", '5" nails', "3", '"'],
    ),
    "with brackets": ("name,x,y\nA (1),0,0\nB (2;3),6,0\nC,0,6\nD,1.5,2\n", ["A (1)", "B (2;3)", "C", "D"]),
    "hostile": ("name,x,y\n<script>,0,0\n\\input,6,0\n=1+1,0,6\n@a,1.5,2\n", ["<script>", "\\input", "=1+1", "@a"]),
    "like comments": ("name,x,y\n#1,0,0\n#2,6,0\n#3,0,6\n#4,1.5,2\n", ["#1", "#2", "#3", "#4"]),
    "some like comments": ("name,x,y\nA,0,0\n#2,6,0\n# B,9,9\n#3,0,6\nD,1.5,2\n", ["A", "#2", "#3", "D"]),
    "like comments, with no header": ("#1 0 0\nB 6 0\nC 0 6\n%4 1.5 2\n", ["#1", "B", "C", "%4"]),
    "and a total": ("name,x,y\nA,0,0\nB,6,0\nC,0,6\nD,1.5,2\nTotal,7.5,8\n", ABCD),
    "of tuples": ("A = (0, 0)\nB = (6, 0)\nC = (0, 6)\nD = (1.5, 2)\n", ABCD),
    "as in German schools": ("A(0|0), B(6|0), C(0|6), D(1,5|2)", ABCD),
    "of a dictionary": ("{'A': (0, 0), 'B': (6, 0), 'C': (0, 6), 'D': (1.5, 2)}", ABCD),
    "in tuples": ("[('A', 0, 0), ('B', 6, 0), ('C', 0, 6), ('D', 1.5, 2)]", ABCD),
    "beside tuples": ('name,point\nA,"(0, 0)"\nB,"(6, 0)"\nC,"(0, 6)"\nD,"(1.5, 2)"\n', ABCD),
}

# The text, and words of the message.
REFUSED = [
    (" \n\n", "empty"),
    ("x,y\n", "no points"),
    ("five,1\n0,0\n2,7\n", 'line 1: "five"'),
    ("five 1\n0 0\n2 7\n", "--skip-lines 1"),
    ("1O 2O\n0 0\n2 7\n", "line 1"),
    ("A,five,1\nB,0,0\nC,2,7\n", "five"),
    ("x,y\nfive,six\n0,0\n2,7\n", "line 2"),
    ("x,y\n0,0\n2,7\nfive,six\n", "line 4"),
    ("x,y\n0,0\n#DIV/0!,1\n2,7\n", "#DIV/0!"),
    ("x,y\n0,0\n#####,1\n2,7\n", "#####"),
    ("name,x,y\nA,about 1,2\nB,0,0\nC,2,7\n", '"about 1"'),
    (",0\n6,0\n0,6\n", "has no x"),
    ("0 0\n1 nan\n2 7\n", "nan"),
    ("0 0\n1/3 1\n2 7\n", "fractions"),
    ("0 0\n5 1\n2 7\n3\n", 'line 4: "3" has no y'),
    ("name,x,y\nA,0,0\nB,,1\nC,2,7\n", "has no x"),
    ("name,x,y\nA,0,0\nB,5,1\nC,2,7\nD,,\n", "has no x"),
    ("id,x\n1,5\n2,7\n3,1\n", "one column"),
    ("5\n0 0\n6 0\n0 6\n1.5 2\n", "announces 5 points"),
    ("0,0\n6,0\n0,6\n1,5,2\n", "decimal commas"),
    ("x,y\n0,5,0\n6,5,0\n0,5,6\n", "decimal commas"),
    ("x,y,name\n0,0,A\n6,0,B\n1,5,2,C\n", "decimal commas"),
    ("3 1 4\n1 5 9\n2 6 5\n", "--columns 2,3"),
    ("x,y,z\n3,1,4\n1,5,9\n2,6,5\n", "--columns x,y"),
    ("x1,y1,x2,y2\n3,1,4,1\n1,5,9,2\n2,6,5,3\n", "--columns"),
    ("x y\n3 1 4\n1 5 9\n2 6 5\n", "a name too few"),
    ("A = \uff080, 0\uff09\nB = (6, 0)\nC = (0, 6)\n", "line 1"),
    ("A = 0, 0\nB = (6, 0)\nC = (0, 6)\n", "line 1"),
    ("y against x\n0 0\n6 0\n0 6\n", "--columns"),
    ("1,234\t5\n2,500\t7\n3\t9\n", "--decimal"),
    ("1 0,0\n2 6,0\n3 0,6\n", "--decimal"),
    ("1,5 2.5\n3,5 4.5\n7,5 1.5\n", "--decimal"),
    ("[(0, 0), (6, 0), (0, 6), (1.5,", "never closed"),
    ("[(0, 0), (6, 0), (five, 6), (1, 1)]", "five"),
    ("[(0, 0), (6, 0), 0, 6, (1, 1)]", "outside the brackets"),
    ("[(0, 0), (6, 0), (), (1, 1), (5,)]", "has no y"),
    ("[[0 0]\n [6 0]\n ...\n [1 2]]", "missing points"),
    ("0 0\n6 0\n0.0 0\n", "--merge-points"),
    ("points = [(0, 0), (6, 0), (0, 6)]\nedges = [(1, 2)]\n", "second list"),
    ("x;y\n0;0\n2.000;0\n0;900\n500;500\n", "--decimal"),
    ("0;0\n2,000;0\n0;900\n500;500\n", "--decimal"),
    ("0\t0\n2.125\t0\n0\t9\n", "--decimal"),
    ("0 0\n2.125 0\n0 900\n", "--decimal"),
    ("(0; 0) (2.000; 0) (0; 900)", "--decimal"),
    ("1,5 2,5\n3,5\n4,5 1,0\n", "line 1"),
    ("3 2\n0 0\n6 0\n0 6\n", "--skip-lines 1"),
    ("2 3\n0 0\n6 0\n0 6\n", "--skip-lines 1"),
    ("3 0 0\n0 0 0\n6 1 0\n0 6 0\n", "--skip-lines 1"),
    ("4 1\n10.5 0.5\n16.5 0.5\n10.5 6.5\n11.5 2.5\n0 3\n", "count of the points"),
    ("0,1\n0.25,0.5\n6.75,0.125\n0.5,6.25\n", "data frame"),
    ("name,x,y\nA,0,0\n#B,6,0\nC,0,6\n", "may be a comment or a point"),
]

# The text, the options that settle it, and its first point.
SETTLED = [
    ("3 1 4\n1 5 9\n2 6 5\n", "--columns 3,1", [4, 3]),
    ("3 1 4\n1 5 9\n2 6 5\n", "--columns x,y", [3, 1]),
    ("3 1 4\n1 5 9\n2 6 5\n", "--columns label,y,x", [4, 1]),
    ("z,Y,X\n3,1,4\n1,5,9\n2,6,5\n", "--columns x,y", [4, 1]),
    ("a,Breite,Tiefe\n3,1,4\n1,5,9\n2,6,5\n", "--columns tiefe,breite", [4, 1]),
    ("1,234\t5\n2,500\t7\n3\t9\n", "--decimal comma", [1.234, 5]),
    ("1,234\t5\n2,500\t7\n3\t9\n", "--decimal point", [1234, 5]),
    ("1 5,1\n2 6,0\n3 0,6\n", "--decimal point", [5, 1]),
    ("1 5,1\n2 6,0\n3 0,6\n", "--decimal comma", [1, 5.1]),
    ("(1,5, 2,5)\n(6,5, 0,5)\n(0,5, 6,5)\n", "--decimal comma", [1.5, 2.5]),
    ("Game 3\n1 0\n6 0\n0 6\n", "--skip-lines 1", [1, 0]),
    ("2.000;0\n0;900\n500;500\n", "--decimal comma", [2000, 0]),
    ("2.000;0\n0;900\n500;500\n", "--decimal point", [2, 0]),
    ("2.000,0\n0,900\n500,500\n", "", [2, 0]),
    ("1.125 2\n0 9\n5 5\n", "", [1.125, 2]),
    ("1.250\t2.000\n0\t9.000\n5.000\t5.000\n", "", [1.25, 2]),
    ("48.137;11.575\n52.520;13.405\n50.110;8.682\n", "", [48.137, 11.575]),
    ("     [,1] [,2]\n[1,] 7 0\n[2,] 6 0\n[3,] 0 6\n", "", [7, 0]),
    ("1,250;2,000\n0;9,000\n5,000;5,000\n", "", [1.25, 2]),
    ("3 2\n1 0\n6 0\n0 6\n", "--skip-lines 1", [1, 0]),
    ("0,1\n6,0\n0,6\n", "--columns 1,2", [0, 1]),
    ("#A,1,0\nB,6,0\nC,0,6\n", "--columns label,x,y", [1, 0]),
    ("1.005 -2.675\n6.1 0\n0 6\n", "--round 2", [1.01, -2.68]),
    ("9.5 -0.04\n6 0.9\n0 6\n", "--round 0", [10, 0]),
    ("0.3 1\n6 0\n0.30000000000000004 1\n0 6\n", "--round 9 --merge-points", [0.3, 1]),
    ("1,5;2\n3;4\n5;9\n", "--separator semicolon", [1.5, 2]),
    ("1.234,5;\u22122\n3;4\n5;9\n", "", [1234.5, -2]),
    ("1 234,5;1'000\n3;4\n5;9\n", "", [1234.5, 1000]),
    ('"1,234.5","2,000"\n3,4\n5,9\n', "", [1234.5, 2000]),
]


def show(pencil, text, *options, encoding="utf-8"):
    (pencil.folder / "p.txt").write_bytes(text.encode(encoding))
    return pencil.run("show", "p.txt", "--json", *options)


@pytest.mark.parametrize("name", PLAIN)
def test_gives_the_clean_points(pencil, name):
    position = json.loads(show(pencil, PLAIN[name]).stdout)
    assert (position["points"], position.get("labels")) == (POINTS, None)


@pytest.mark.parametrize("name", LABELLED)
def test_keeps_labels(pencil, name):
    text, labels = LABELLED[name]
    position = json.loads(show(pencil, text).stdout)
    assert (position["points"], position.get("labels")) == (POINTS, labels)


@pytest.mark.parametrize(("text", "words"), REFUSED)
def test_names_the_cause(pencil, text, words):
    (pencil.folder / "p.txt").write_text(text)
    message = pencil.refusal("show", "p.txt")
    assert "p.txt" in message
    assert words in message


@pytest.mark.parametrize(("text", "options", "first"), SETTLED)
def test_options_settle_it(pencil, text, options, first):
    points = json.loads(show(pencil, text, *options.split()).stdout)["points"]
    assert (points[0], len(points)) == (first, 3)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1.234;5\n2,5;7\n3;9\n", "read as 1234"),
        ("0 0\n6 0\n0 6\n0 0\n", "polygon"),
        ("Game 3\n\n0 0\n6 0\n0 6\n", '"Game 3" was skipped'),
    ],
)
def test_says_what_it_assumed(pencil, text, words):
    assert words in show(pencil, text).stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_a_byte_order_mark_declares_the_encoding(pencil, encoding):
    done = show(pencil, "\ufeffname\tx\ty\r\nCafé €\t0\t0\r\nB\t\u20136\t0\r\nC\t0\t6\r\n", encoding=encoding)
    position = json.loads(done.stdout)
    assert (position["labels"][0], position["points"][1]) == ("Café €", [-6, 0])


@pytest.mark.parametrize(
    ("labels", "encoding"),
    [("ЖБЩ", "cp1251"), ("東京ポ", "shift_jis"), ("éBC", "cp1252"), ("ABC", "utf-16le")],
)
@pytest.mark.parametrize("form", ["{};0;0\n{};6;0\n{};0;6\n", '{{"{}": [0, 0], "{}": [6, 0], "{}": [0, 6]}}'])
def test_no_other_encoding_is_guessed(pencil, labels, encoding, form):
    done = show(pencil, form.format(*labels), "--encoding", encoding, encoding=encoding)
    assert json.loads(done.stdout)["labels"] == list(labels)
    assert "--encoding" in pencil.refusal("show", "p.txt")


@pytest.mark.parametrize(
    "text",
    [
        "Точки\nx,y\n0,0\n6,0 # угол\n0,6\n1.5,2\n",
        '{"comment": "Точки", "x": [0, 6, 0, 1.5], "y": [0, 0, 6, 2]}',
        "COMMENT: Точки\nNODE_COORD_SECTION\n1 0 0\n2 6 0\n3 0 6\n4 1.5 2\n",
    ],
)
def test_bytes_that_are_skipped_need_not_decode(pencil, text):
    assert json.loads(show(pencil, text, encoding="cp1251").stdout)["points"] == POINTS


def test_a_minus_that_does_not_decode_makes_no_title(pencil):
    (pencil.folder / "p.txt").write_bytes("\u20136;\u20133\n0;0\n6;0\n0;6\n".encode("cp1252"))
    assert "--encoding" in pencil.refusal("show", "p.txt")


def test_points_that_nearly_are_in_a_row(pencil):
    text = "A -3.26 1.18\nB 2.54 3.7\nC 1.1 -2.3\nD -0.3599999999999999 2.44\n"
    assert "points A, B and D miss being in a row" in show(pencil, text).stderr
    rounded = show(pencil, text, "--round", 6)
    assert (rounded.stderr, json.loads(rounded.stdout)["triangles_left"]) == ("", 2)
    assert "in a row" in show(pencil, "0 0\n1 0.333333\n3 1\n0 2\n").stderr
    rng = random.Random(1)
    assert show(pencil, "".join(f"{rng.random()} {rng.random()}\n" for _ in range(2000))).stderr == ""


def test_merging_keeps_lines_moves_and_labels(pencil):
    game = {"points": [[0, 0], [6, 0], ["6.0", 0], [0, 6]], "lines": ["1-2", "1-3", "2-3"], "moves": ["3-4"]}
    position = pencil.json("show", "-", "--merge-points", stdin=game | {"labels": list("ABCD")})
    assert (position["lines"], position["moves"], position["labels"]) == (["1-2"], ["2-3"], list("ABD"))


def random_table(rng):
    """Random points, and their text in a random dialect."""
    places = rng.choice([0, 0, 1, 2, 3])
    span = rng.choice([4, 30, 5000])
    points = {
        tuple(Decimal(rng.randint(-span // 4, span)).scaleb(-places) for _ in "xy") for _ in range(rng.randint(4, 8))
    }
    points = rng.sample(sorted(points), len(points))
    separator = rng.choice([",", ", ", ";", "; ", "\t", " ", "   ", "|"])
    mark, quote = rng.choice(".,"), rng.choice(["", "", '"'])
    columns = rng.sample(["id", "name"], rng.randint(0, 2)) + ["x", "y"]
    header = rng.random() < 0.5
    if header:
        rng.shuffle(columns)
    rows = [[rng.choice([str.upper, str.lower])(name) for name in columns]] * header
    for index, (x, y) in enumerate(points):
        cells = {"id": str(index + 1), "name": f"P{index}", "x": str(x), "y": str(y)}
        rows.append([cells[name].replace(".", mark) for name in columns])
    lines = [separator.join(quote + cell + quote for cell in row) for row in rows]
    if rng.random() < 0.3:
        lines.insert(rng.randrange(len(lines)), rng.choice(["", "# 1, 2"]))
    lines = rng.choice([[], [], ["A title"], [str(len(points))]]) + lines
    # Decimal commas between commas, unquoted, are lost: 1,5,2,5 is no longer two numbers.
    hopeless = places > 0 and mark == "," and separator[0] == "," and not quote
    return [[float(x), float(y)] for x, y in points], rng.choice(["\n", "\r\n", "\r"]).join(lines), hopeless


def test_a_random_dialect_is_never_misread(pencil):
    rng = random.Random(1)
    for _ in range(60 if pencil.sanitized else 300):
        points, text, hopeless = random_table(rng)
        (pencil.folder / "p.txt").write_bytes(text.encode())
        command = [pencil.program, "show", "p.txt", "--json"]
        done = subprocess.run(command, cwd=pencil.folder, capture_output=True, text=True, check=False)
        if done.returncode == 0:
            assert json.loads(done.stdout)["points"] == points, text
        else:
            assert done.returncode == 2, text
            assert hopeless or "--decimal" in done.stderr or "--columns" in done.stderr, (text, done.stderr)
