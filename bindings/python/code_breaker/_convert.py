"""Between Python's values and the engine's JSON."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from . import _engine, errors
from .results import Diagnosis

T = TypeVar("T")

_ERRORS = {
    "input": errors.InputError,
    "contradiction": errors.ContradictionError,
    "too-large": errors.TooLargeError,
    "missed": errors.MissedError,
}


def _plain(value: object) -> object:
    """NumPy's numbers and arrays, and sets and generators, are welcome too."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise errors.InputError(f"cannot take a value of type {type(value).__name__}")


_encode = json.JSONEncoder(default=_plain).encode


def call(method: str, argument: object, options: Mapping[str, object]) -> Any:
    """The engine's answer, as JSON gives it."""
    result = json.loads(_engine.call(method, _encode([argument, options])))
    if "Err" in result:
        raise exception(result["Err"])
    return result["Ok"]


def exception(fields: dict[str, Any]) -> errors.CodeBreakerError:
    error = _ERRORS[fields["kind"]](fields["message"])
    if isinstance(error, errors.ContradictionError) and fields["diagnosis"]:
        error.diagnosis = build(Diagnosis, fields["diagnosis"])
    return error


def build(result: type[T], fields: dict[str, Any]) -> T:
    built: T = _builder(result)(fields)  # type: ignore[arg-type]  # A class is hashable.
    return built


@cache
def _builder(kind: Any) -> Callable[[Any], Any]:
    """Makes a value of this type from JSON, where large numbers are strings."""
    if isinstance(kind, type) and is_dataclass(kind):
        fields = {name: _builder(hint) for name, hint in get_type_hints(kind).items()}
        return lambda it: kind(**{name: fields[name](value) for name, value in it.items()})
    if get_origin(kind) is list:
        item = _builder(get_args(kind)[0])
        return lambda it: [item(value) for value in it]
    if get_origin(kind) is UnionType and NoneType in get_args(kind):
        some = _builder(get_args(kind)[0])
        return lambda it: None if it is None else some(it)
    return int if kind is int else lambda it: it
