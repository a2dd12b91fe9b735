"""Hints, counts, reviews and puzzles for Mastermind, Bulls & Cows and word games.

>>> answer = hint([("123", 0, 1), ("789", 0, 1)], preset="code-breaker")
>>> answer.count, answer.guess
(96, '019')

Options and results have the command line's names. Every function releases the GIL, and those that
can take long stop on Ctrl-C. They share one solver, which keeps what it has proved.
"""

import secrets
from collections.abc import Iterable
from typing import Unpack

from . import options as _options
from ._convert import build, call, exception
from .errors import CodeBreakerError, ContradictionError, InputError, MissedError, TooLargeError
from .options import Position
from .results import (
    Explanation,
    GameRow,
    Hint,
    Puzzle,
    Review,
    ReviewRow,
    Score,
    Solution,
    Verification,
)

__all__ = [
    "CodeBreakerError", "ContradictionError", "Explanation", "GameRow", "Hint", "InputError",
    "MissedError", "Position", "Puzzle", "Review", "ReviewRow", "Reviews", "Score", "Solution",
    "TooLargeError", "Verification", "count", "explain", "hint", "puzzle", "review", "review_many",
    "score", "solve", "verify",
]  # fmt: skip


class Reviews(list[Review | CodeBreakerError]):
    """For each game in order, its review or the reason why it has none."""

    @property
    def rows(self) -> list[GameRow]:
        """The rows of all reviews, ready for `pandas.DataFrame` or `polars.DataFrame`."""
        return [
            GameRow.of(game, turn, row)
            for game, review in enumerate(self)
            if isinstance(review, Review)
            for turn, row in enumerate(review.rows, 1)
        ]


def score(secret: str, guess: str, **options: Unpack[_options.RuleOptions]) -> Score:
    """The reply to a guess."""
    return build(Score, call("score", [secret, guess], options))


def count(position: Position = "", **options: Unpack[_options.CountOptions]) -> int:
    """The exact number of codes that fit, which is 0 for a contradiction.

    Raises `TooLargeError` where only an estimate can be had; `hint` gives that.
    """
    return int(call("count", position, options))


def hint(position: Position = "", **options: Unpack[_options.HintOptions]) -> Hint:
    """The next guess. Raises `ContradictionError` if no code fits."""
    if options.get("strategy") == "random" and options.get("seed") is None:
        options["seed"] = secrets.randbits(64)
    return build(Hint, call("hint", position, options))


def review(position: Position, **options: Unpack[_options.CountOptions]) -> Review:
    """What each guess lost against best play, and its luck.

    With `waste_illegal=True`, a guess that does not fit the board is graded as a wasted turn.
    """
    return build(Review, call("review", position, options))


def review_many(games: Iterable[Position], **options: Unpack[_options.ManyOptions]) -> Reviews:
    """Reviews games on all cores. A bad game gets its exception in place of a review."""
    results = call("review_many", games, options)
    return Reviews(
        build(Review, it["Ok"]) if "Ok" in it else exception(it["Err"]) for it in results
    )


def explain(position: Position, **options: Unpack[_options.ReadingOptions]) -> Explanation:
    """What the rows make certain and why, in sentences of the given `language`."""
    return build(Explanation, call("explain", position, options))


def puzzle(**options: Unpack[_options.PuzzleOptions]) -> Puzzle:
    """Rows that exactly one code fits. Without a `seed`, a fresh one is drawn."""
    if options.get("seed") is None:
        options["seed"] = secrets.randbits(64)
    return build(Puzzle, call("puzzle", None, options))


def solve(position: Position = "", **options: Unpack[_options.SolveOptions]) -> Solution:
    """The proven best way to play on, with its tree. It takes as long as the proof does."""
    return build(Solution, call("solve", position, options))


def verify(tree: str, **options: Unpack[_options.RuleOptions]) -> Verification:
    """Plays the text of a tree file against every secret. Raises `MissedError` if one is missed.

    A tree in Knuth's notation takes its rules from the options.
    """
    return build(Verification, call("verify", tree, options))
