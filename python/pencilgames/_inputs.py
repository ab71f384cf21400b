"""Turns Python's values into what the command line would be given."""

import inspect
import json
import math
import numbers
import os
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Any, Protocol, TypeVar, runtime_checkable

from . import _core

OPTIONS = {
    verb: {name.replace("-", "_"): (kind, text) for name, kind, text in options}
    for verb, options in _core.option_table().items()
}


@runtime_checkable
class Written(Protocol):
    def to_json(self) -> str: ...


class Array(Protocol):
    def __array__(self) -> Any: ...
    def __iter__(self) -> Iterator[Any]: ...


Points = list[Any] | tuple[Any, ...] | Array
FileName = str | os.PathLike[str]
Game = FileName | Written | Iterable[Any]
"""A name such as "polygon:8", a file, a position, a dict like a position file, or points in a list or an array."""


@dataclass(frozen=True)
class Subject:
    name: str
    content: str | None = None


def exact_decimal(fraction: Fraction) -> str:
    """The fraction as a decimal if it has one; else as it is, for Pencil to refuse."""
    places = fraction.denominator.bit_length()
    scaled = fraction * 10**places
    return f"{scaled.numerator}e-{places}" if scaled.denominator == 1 else str(fraction)


def plain(value: Any) -> Any:
    """A value that JSON can hold. A float counts as the decimal that it prints as: 0.1 is one tenth."""
    if value is None or isinstance(value, str | bool):
        return value
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, Fraction):
        return exact_decimal(value)
    if isinstance(value, numbers.Real | Decimal):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return [plain(item) for item in value]
    raise TypeError(f"a game cannot hold the {type(value).__name__} {value!r}")


def path_text(path: FileName) -> str:
    """A Path is always a file, even if it is called "-" or "convex:5"."""
    text = os.fspath(path)
    if "\0" in text:
        raise ValueError("a name cannot hold a null character")
    return text if isinstance(path, str) or (text != "-" and ":" not in text) else os.path.join(".", text)


def game_subject(game: Game) -> Subject:
    if isinstance(game, str | os.PathLike):
        return Subject(path_text(game))
    if hasattr(game, "to_csv"):  # a data frame, whose header says which columns are x and y
        columns = getattr(game, "columns", ())
        return Subject("points", game.to_csv(index=False, header=all(isinstance(name, str) for name in columns)))
    if isinstance(game, Written):
        return Subject("position", game.to_json())
    if isinstance(game, Mapping):
        return Subject("position", json.dumps(plain(game)))
    if not isinstance(game, Iterable):
        raise TypeError(f"a game is a name, a file, a position or a list of points, not {type(game).__name__}")
    return Subject("points", json.dumps({"points": plain(game)}))


def word(value: Any, separator: str = ",") -> str:
    if isinstance(value, str | os.PathLike):
        return path_text(value)
    if isinstance(value, Iterable):
        return separator.join(word(item) for item in value)
    return str(plain(value))


def option_words(name: str, kind: str, value: Any) -> list[str]:
    if kind == "flag":
        return []
    if kind == "path":
        return [path_text(value)]
    if kind != "list":
        return [word(value, {"board": "x", "shard": "/"}.get(name, ","))]
    items = [value] if isinstance(value, str | os.PathLike) else list(value)
    if items and all(isinstance(item, numbers.Number) for item in items):  # one point or move, not a list of them
        items = [items]
    return [word(item) for item in items]


def option_text(verb: str, options: Mapping[str, Any]) -> dict[str, list[bytes]]:
    text = {}
    for name, value in options.items():
        if name not in OPTIONS[verb]:
            raise TypeError(f"{verb} has no option {name!r}; it takes {', '.join(OPTIONS[verb])}")
        kind = OPTIONS[verb][name][0]
        if name == "time_limit" and (value is None or value == math.inf):
            value = "none"
        if value is not None and value is not False and (kind != "flag" or value):
            text[name.replace("_", "-")] = [os.fsencode(item) for item in option_words(name, kind, value)]
    return text


Function = TypeVar("Function", bound=Callable[..., Any])


def takes_options_of(verb: str) -> Callable[[Function], Function]:
    """Lists the verb's options in a function's help and signature, where Jupyter's completion finds them."""

    def decorate(function: Function) -> Function:
        signature = inspect.signature(function)
        own = [one for one in signature.parameters.values() if one.kind != one.VAR_KEYWORD]
        names = [name for name in OPTIONS[verb] if name not in signature.parameters]
        added = [inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=...) for name in names]
        vars(function)["__signature__"] = signature.replace(parameters=own + added)
        lines = [f"    {name}: {text}" for name, (_, text) in OPTIONS[verb].items()]
        function.__doc__ = "\n".join([inspect.getdoc(function) or "", "", f"Options, as for pencil {verb}:", *lines])
        return function

    return decorate
