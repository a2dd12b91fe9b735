"""Prints the least total and the least worst case of every board that ten minutes can prove.

Usage: python benches/table.py CODEBREAKER [LENGTH...]. It takes hours, on one thread. Unix only.
"""

import json
import resource
import signal
import string
import sys
from collections.abc import Iterator
from subprocess import PIPE, STDOUT, Popen

SECONDS = 600
MEMORY_MIB = 8000
LENGTHS = range(2, 8)
WORST_NOTE = "note: the worst case is "

# By repeats, length and symbols. docs/proofs.md names the sources.
PUBLISHED_TOTALS = {
    (True, 3, 5): 451,
    (True, 4, 4): 905,
    (True, 4, 6): 5625,
    (True, 4, 7): 11228,
    (True, 5, 3): 816,
    (True, 5, 5): 13496,
    (False, 3, 10): 3575,
    (False, 4, 6): 1446,
    (False, 4, 7): 3639,
    (False, 4, 8): 7817,
    (False, 4, 10): 26274,
} | {
    (False, 2, n): (4 * n**3 + 21 * n**2 - (82 * n - 105 if n % 2 else 76 * n - 72)) // 12
    for n in range(2, 27)
}
PUBLISHED_WORST = {(True, 4, 6): 5} | {(False, 2, n): (n + 1) // 2 + 1 for n in range(2, 27)}


def solve(program: str, flags: list[str], goal: str) -> int | None:
    """One figure of a proof, unless that takes too long."""
    command = [program, "solve", "--json", "--goal", goal, "--max-guesses", "none", *flags]
    command += ["--threads", "1", "--memory", str(MEMORY_MIB)]
    with Popen(command, stdout=PIPE, stderr=STDOUT, text=True) as search:
        line = ""
        for line in search.stdout or ():
            if line.startswith(WORST_NOTE):
                # The total within the worst case is not wanted, and can take hours more.
                search.kill()
                return int(line.removeprefix(WORST_NOTE))
            if goal == "total" and line.startswith("{"):
                return int(json.loads(line)["total"])
    # The system kills a search at its time limit.
    if search.returncode != -signal.SIGKILL:
        sys.exit(f"{' '.join(command)} gave no {goal}: {line.strip()}")
    return None


def marked(ours: int | None, published: int | None) -> str:
    if ours is None:
        return "?"
    if published not in (None, ours):
        sys.exit(f"the search gives {ours}, and {published} is published")
    return str(ours) if published is None else f"**{ours}**"


def cells(program: str, repeats: bool, length: int) -> Iterator[tuple[int, str]]:
    """The figures for ever more symbols, until a total is out of reach."""
    for symbols in range(2 if repeats else length, 27):
        board = (repeats, length, symbols)
        flags = ["--length", str(length), "--symbols", string.ascii_uppercase[:symbols]]
        flags += ["--repeats", "yes" if repeats else "no"]
        total = solve(program, flags, "total")
        if total is None:
            return
        worst = solve(program, flags, "worst")
        print(f"{' '.join(flags)}: {total} / {worst}", file=sys.stderr)
        figures = (
            marked(total, PUBLISHED_TOTALS.get(board)),
            marked(worst, PUBLISHED_WORST.get(board)),
        )
        yield symbols, " / ".join(figures)


def main() -> None:
    program, lengths = sys.argv[1], [int(word) for word in sys.argv[2:]] or LENGTHS
    # Each search inherits this. It is the processor's time, so other work changes nothing.
    resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
    for repeats in (True, False):
        columns = [dict(cells(program, repeats, length)) for length in lengths]
        heads = " | ".join(f"{length} positions" for length in lengths)
        print(f"\n| Symbols, {'with' if repeats else 'no'} repeats | {heads} |")
        print("|---" * (1 + len(columns)) + "|")
        for symbols in sorted(set().union(*columns)):
            print(f"| {symbols} | {' | '.join(column.get(symbols, '') for column in columns)} |")


if __name__ == "__main__":
    main()
