"""The keyword arguments of each function. They are the command line's flags."""

from collections.abc import Sequence
from typing import Literal, TypeAlias, TypedDict

Position: TypeAlias = (
    str | Sequence[tuple[str, int | None, int | None] | tuple[str, str | int | None]]
)
"""A transcript, or rows of `(guess, hits, blows)` or `(guess, reply)`. `None` is unknown."""


class RuleOptions(TypedDict, total=False):
    """Each rule overrides the preset. A transcript may show those that are not given."""

    preset: str
    length: int
    symbols: str
    colours: int
    repeats: bool
    guess_repeats: bool
    leading_zero: bool
    scoring: Literal["standard", "presence", "hits", "each", "shared"]
    max_guesses: int | Literal["none"]
    codes: Sequence[str]
    guesses: Sequence[str]


class ReadingOptions(RuleOptions, total=False):
    """How a position is written, and the language of sentences about it."""

    marks: str
    convention: Literal["swapped", "first-counts-all", "second-counts-all"]
    language: str
    waste_illegal: bool


class CountOptions(ReadingOptions, total=False):
    """`think_longer` is 0 to 4, and each step allows eight times the work."""

    think_longer: int


class HintOptions(CountOptions, total=False):
    """How a guess is chosen."""

    strategy: str
    possible_only: bool
    seed: int


class ManyOptions(CountOptions, total=False):
    """`threads` is all cores unless it is given."""

    threads: int


class PuzzleOptions(RuleOptions, total=False):
    """A grade from 1 to 5, or else the hardest technique that is needed."""

    grade: int
    technique: str
    seed: int


class SolveOptions(ReadingOptions, total=False):
    """`memory` is in MiB. A `width` makes the search far quicker, and no proof."""

    goal: Literal["total", "worst"]
    strategy: str
    possible_only: bool
    opening: str
    rank: bool
    width: int
    memory: int
    threads: int
