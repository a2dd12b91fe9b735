"""The installed wheel. `./dev bindings` sets INSTALLED, PYTHONPATH and CODEBREAKER."""

import dataclasses
import doctest
import json
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import code_breaker as cb
import numpy
import pandas
import polars
import pytest

DOC = (Path(__file__).parents[2] / "docs/python.md").read_text()
ENDLESS = "length=5, symbols='1-7', repeats=True"


def fences(language):
    return re.findall(rf"```{language}\n(.*?)```", DOC, re.DOTALL)


def command_line(*args, text=""):
    command = [os.environ["CODEBREAKER"], *args, "--json"]
    return json.loads(
        subprocess.run(command, input=text, capture_output=True, text=True, check=False).stdout
    )


def assert_same(ours, printed):
    if dataclasses.is_dataclass(ours):
        ours = vars(ours)
    if isinstance(printed, dict):
        for name, value in printed.items():
            assert_same(ours[name], value)
    elif isinstance(printed, list):
        for one, other in zip(ours, printed, strict=True):
            assert_same(one, other)
    else:
        assert ours == printed or (type(ours) is int and str(ours) == printed)


def test_the_installed_package_is_the_one_under_test():
    assert Path(cb.__file__).is_relative_to(os.environ["INSTALLED"])
    assert doctest.testmod(cb) == (0, 2)


def test_the_examples_of_the_docs_run_and_have_sound_types(tmp_path):
    (tmp_path / "games.jsonl").write_text(fences("jsonl")[0])
    assert len(fences("python")) == 3
    for number, example in enumerate(fences("python")):
        (tmp_path / f"example{number}.py").write_text(example)
        subprocess.run([sys.executable, f"example{number}.py"], cwd=tmp_path, check=True)
    subprocess.run(["mypy", "--ignore-missing-imports", "."], cwd=tmp_path, check=True)


@pytest.mark.parametrize("name", ["hint", "review", "explain"])
@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("My lock\n123 0H1B\n789 0H1B\nsum 10", {}),
        ("123 0H1B\n456 0H1B\n789 0H1B", {"max-guesses": "3"}),
        ("1122 H-B-", {"preset": "mastermind", "scoring": "each"}),
    ],
)
def test_answers_are_those_of_the_command_line(name, text, options):
    flags = [f"--{flag}={value}" for flag, value in options.items()]
    assert_same(getattr(cb, name)(text, **options), command_line(name, *flags, text=text))


def test_a_seed_gives_the_command_lines_puzzle():
    printed = command_line("puzzle", "--preset=mastermind", "--grade=3", f"--seed={2**64 - 1}")
    assert_same(cb.puzzle(preset="mastermind", grade=3, seed=2**64 - 1), printed)
    fresh = cb.puzzle()
    assert cb.puzzle(seed=fresh.seed) == fresh


def test_counts_are_whole_numbers_of_any_size():
    assert cb.count(length=20, symbols="A-Z", repeats=True) == 26**20
    assert cb.count([("123", 0, 0), ("123", 1, 0)]) == 0
    assert cb.count([("123", numpy.int64(1), None)], preset="code-breaker") == 171
    assert cb.count([("CRANE", 5)], scoring="shared", codes={"crane", "nacre", "moist"}) == 1


def test_a_tree_is_solved_and_verified():
    best = cb.solve(preset="mastermind", rank=True)
    assert (best.total, best.openings[1].total, cb.verify(best.tree).total) == (5625, 5673, 5625)
    tree = json.loads(best.tree)
    tree["tree"]["next"].popitem()
    with pytest.raises(cb.MissedError, match="misses the secret"):
        cb.verify(json.dumps(tree))


@pytest.mark.parametrize(
    ("call", "kind", "cause"),
    [
        (lambda: cb.hint(prest="mastermind"), cb.InputError, 'no option "prest"'),
        (lambda: cb.hint(think_longer=5), cb.InputError, "0 to 4"),
        (lambda: cb.hint([(123, 0, 1)]), cb.InputError, "must be a string"),
        (lambda: cb.hint([("123", 0, 1), ("12", 0, 1)], length=3), cb.InputError, "row 2: "),
        (lambda: cb.hint([("123", 2, 1)], length=3), cb.InputError, "no code can give"),
        (lambda: cb.hint([("123", -1, 1)], length=3), cb.InputError, "row 1: "),
        (lambda: cb.hint(b"123 0H1B"), cb.InputError, "bytes"),
        (lambda: cb.hint("\ud800"), cb.InputError, "cannot read"),
        (lambda: cb.hint("123", language="fr"), cb.InputError, "essai"),
        (lambda: cb.score("112", "123"), cb.InputError, "1 is repeated"),
        (lambda: cb.review_many("123 0H1B"), cb.InputError, "list of positions"),
        (lambda: cb.solve(length=9), cb.TooLargeError, "too large"),
    ],
)
def test_an_exception_names_its_cause(call, kind, cause):
    with pytest.raises(kind, match=cause):
        call()


def test_a_contradiction_has_its_diagnosis_also_from_another_process():
    with pytest.raises(cb.ContradictionError) as raised:
        cb.hint("456 0H1B\n123 0H0B\n123 1H0B")
    assert pickle.loads(pickle.dumps(raised.value)).diagnosis.conflict == [2, 3]


def test_many_reviews_keep_their_order_and_make_frames():
    lost = [("123", 0, 1), ("456", 0, 1), ("123", 0, 1)]
    games = [*[[("123", 3, 0)]] * 150, [("12", 0, 0)], 7, lost]
    reviews = cb.review_many(iter(games), preset="code-breaker", max_guesses=3)
    assert [type(it) for it in reviews[149:]] == [cb.Review, *[cb.InputError] * 2, cb.Review]
    assert reviews[-1] == cb.review(lost, preset="code-breaker", max_guesses=3)
    for frame in [pandas.DataFrame(reviews.rows), polars.DataFrame(reviews.rows)]:
        assert (list(frame["game"])[-4:], list(frame["turn"])[-1]) == ([149, 152, 152, 152], 3)
        assert (list(frame["missed_best"])[-1], list(frame["missed_kept"])[-1]) == (1, 0)
    assert len(polars.DataFrame(reviews[-1].rows)) == len(pandas.DataFrame(reviews[-1].rows)) == 3


def test_other_threads_run_during_a_search():
    search = threading.Thread(target=cb.solve, kwargs={"length": 4, "threads": 1})
    search.start()
    counts = 0
    while search.is_alive():
        counts += cb.count() == 720
    assert counts > 100


@pytest.mark.parametrize(
    "call",
    [
        f"solve({ENDLESS})",
        "hint(length=5, symbols='1-6', repeats=True, strategy='optimal')",
        "review_many(['11234 1H1B'] * 8, length=5, symbols='1-6', repeats=True, think_longer=4)",
    ],
)
def test_ctrl_c_stops_a_search_quietly_and_the_next_call_works(call):
    script = f"""
import code_breaker, os, threading
threading.Timer(0.5, os.kill, [os.getpid(), {signal.SIGINT.value}]).start()
try:
    print(code_breaker.{call})
except KeyboardInterrupt:
    print(code_breaker.hint().count)
"""
    # A shell starts a background job with that signal ignored.
    handler = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)"
    run = subprocess.run(
        [sys.executable, "-c", handler + script], capture_output=True, text=True, check=False
    )
    assert (run.stdout, run.stderr) == ("720\n", "")
