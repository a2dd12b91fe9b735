"""Times batches of reviews on all cores, and counts from Python against a plain filter.

Usage: python benches/many.py CODEBREAKER [WORD...], with the package installed. Unix only.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import permutations, product
from typing import IO

import code_breaker
import numpy as np

Row = tuple[str, int, int]

BOARDS = {
    "bulls-and-cows": ["".join(code) for code in permutations("0123456789", 4)],
    "mastermind": ["".join(code) for code in product("123456", repeat=4)],
    "super-mastermind": ["".join(code) for code in product("12345678", repeat=5)],
}
POSITIONS = 10_000
# The plain filter would take minutes on all of them, so it is timed on so many of the same.
PLAIN_POSITIONS = 200


def games(preset: str, count: int) -> Iterator[list[Row]]:
    """Seeded games in which each guess is a random code that fits the rows before it."""
    codes, dice = BOARDS[preset], random.Random(1)
    pegs = np.array([[int(symbol) for symbol in code] for code in codes], dtype=np.int8)
    copies = np.stack([(pegs == symbol).sum(axis=1) for symbol in range(10)], axis=1).astype(
        np.int8
    )
    for _ in range(count):
        secret, left, rows = dice.randrange(len(codes)), np.arange(len(codes)), []
        guess = -1
        while guess != secret:
            guess = int(left[dice.randrange(len(left))])
            told = score(codes[secret], codes[guess])
            rows.append((codes[guess], *told))
            left = left[(pegs[left] == pegs[guess]).sum(axis=1) == told[0]]
            left = left[np.minimum(copies[left], copies[guess]).sum(axis=1) == sum(told)]
        yield rows


def score(secret: str, guess: str) -> tuple[int, int]:
    hits = sum(one == other for one, other in zip(secret, guess, strict=True))
    return hits, sum(min(secret.count(it), guess.count(it)) for it in set(guess)) - hits


def plain_count(codes: list[str], rows: list[Row]) -> int:
    for guess, hits, blows in rows:
        codes = [code for code in codes if score(code, guess) == (hits, blows)]
    return len(codes)


def time_counts(preset: str) -> None:
    dice = random.Random(2)
    positions = [rows[: dice.randint(1, len(rows))] for rows in games(preset, POSITIONS)]
    start = time.perf_counter()
    counts = [code_breaker.count(rows, preset=preset) for rows in positions]
    ours, start = (time.perf_counter() - start) / POSITIONS, time.perf_counter()
    plain = [plain_count(BOARDS[preset], rows) for rows in positions[:PLAIN_POSITIONS]]
    theirs = (time.perf_counter() - start) / PLAIN_POSITIONS
    assert plain == counts[:PLAIN_POSITIONS]
    print(f"count {preset}: {ours * 1e6:.1f} µs, plain {theirs * 1e6:.0f} µs, {theirs / ours:.0f}×")


def exactness(lines: IO[str]) -> Counter[bool]:
    return Counter(row["exact"] for line in lines for row in json.loads(line)["rows"])


def time_reviews(program: str, preset: str, count: int) -> None:
    with tempfile.TemporaryFile("w+") as batch, tempfile.TemporaryFile("w+") as answers:
        for number, rows in enumerate(games(preset, count)):
            transcript = "\n".join(f"{guess} {hits}H{blows}B" for guess, hits, blows in rows)
            print(json.dumps({"id": number, "transcript": transcript}), file=batch)
        batch.seek(0)
        start = time.perf_counter()
        command = [program, "review", "--batch", "--preset", preset]
        _, status, usage = os.wait4(subprocess.Popen(command, stdin=batch, stdout=answers).pid, 0)
        seconds = time.perf_counter() - start
        answers.seek(0)
        rows_by = exactness(answers)
    assert status == 0
    mebibytes = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    print(
        f"review {preset} {count}: {seconds:.1f} s, {seconds / count * 1e3:.2f} ms each, "
        f"{mebibytes} MiB, {rows_by[True]} of {rows_by.total()} rows exact"
    )


def main(program: str, *words: str) -> None:
    def is_wanted(name: str) -> bool:
        return all(word in name.split() for word in words)

    for preset in ["mastermind", "super-mastermind"]:
        if is_wanted(f"count {preset}"):
            time_counts(preset)
    for preset, count in product(["mastermind", "bulls-and-cows"], [10_000, 100_000]):
        if is_wanted(f"review {preset} {count}"):
            time_reviews(program, preset, count)


if __name__ == "__main__":
    main(*sys.argv[1:])
