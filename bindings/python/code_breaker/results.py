"""What the functions return. The fields are those of the command line's JSON."""

from dataclasses import dataclass, field


@dataclass(frozen=True, kw_only=True)
class Score:
    """A reply. `reply` is as a transcript has it, under the scorings `each` and `shared`."""

    hits: int | None
    blows: int | None
    reply: str | None = None


@dataclass(frozen=True, kw_only=True)
class Row(Score):
    """A guess with its reply, and its line if it was read."""

    guess: str
    line: int | None = None


@dataclass(frozen=True, kw_only=True)
class Board:
    """The rules that were used, with the sizes of their lists."""

    length: int
    symbols: str
    repeats: bool
    leading_zero: bool
    scoring: str
    codes: int | None
    guesses: int | None = None


@dataclass(frozen=True, kw_only=True)
class Fact:
    """A fact or a move, such as `sum 14`."""

    line: int
    text: str


@dataclass(frozen=True, kw_only=True)
class Skipped:
    """Text that holds no clue: a `title`, a `header` or a `comment`."""

    line: int
    role: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Reading:
    """How each line of the position was understood."""

    rules: Board
    rows: list[Row]
    facts: list[Fact]
    skipped: list[Skipped]


@dataclass(frozen=True, kw_only=True)
class WinChance:
    """The codes that are found within the guess limit, and whether no play finds more."""

    wins: int
    of: int
    proven: bool


@dataclass(frozen=True, kw_only=True)
class SureWin:
    """So many guesses always win, beginning with this one. `least` says that no fewer do."""

    guesses: int
    guess: str
    least: bool


@dataclass(frozen=True, kw_only=True)
class Hint(Reading):
    """The codes that are left, and the guess to play. `guess` is `None` once the game is won."""

    count: int
    count_exact: bool
    count_at_least: bool = False
    guess: str | None
    basis: str
    possible: bool
    solved: bool
    average: float | None
    win_chance: WinChance | None
    sure_win: SureWin | None
    candidates: list[str] = field(repr=False)
    assumes_equal_odds: bool = False


@dataclass(frozen=True, kw_only=True)
class Suspect:
    """A row whose correction alone would do, with the replies or the lines that would fit."""

    row: int
    would_fit: list[dict[str, int] | str]
    instead: list[str] | None = None


@dataclass(frozen=True, kw_only=True)
class Mistyped:
    """The guesses for which a row's own reply would fit."""

    row: int
    guesses: list[str]


@dataclass(frozen=True, kw_only=True)
class Unlisted:
    """What fits besides the listed secrets."""

    guesses: list[str]
    patterns: list[str]


@dataclass(frozen=True, kw_only=True)
class Diagnosis(Reading):
    """Rows that cannot all be true, and what would mend them."""

    count: int
    conflict: list[int]
    suspects: list[Suspect]
    mistyped: list[Mistyped]
    complete: bool
    conventions: list[str]
    unlisted: Unlisted | None = None


@dataclass(frozen=True, kw_only=True)
class MissedChance:
    """The codes found within the guess limit after the best guess, and after the one played."""

    best: int
    kept: int


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """One guess against best play. `loss` and `luck` are in guesses."""

    guess: str
    before: int
    after: int
    expected: float
    still_needed: float
    loss: float
    luck: float
    best: str
    grade: str
    exact: bool
    before_at_least: bool
    after_at_least: bool
    count_exact: bool
    illegal: bool = False


@dataclass(frozen=True, kw_only=True)
class ReviewRow(Verdict):
    """A verdict, with the chance to win that the guess threw away."""

    missed_chance: MissedChance | None


@dataclass(frozen=True, kw_only=True)
class GameRow(Verdict):
    """A row of one of many games, flat for a frame. `game` is an index; `turn` counts from 1."""

    game: int
    turn: int
    missed_best: int | None
    missed_kept: int | None

    @classmethod
    def of(cls, game: int, turn: int, row: ReviewRow) -> "GameRow":
        fields = vars(row).copy()
        chance = fields.pop("missed_chance")
        best, kept = (chance.best, chance.kept) if chance else (None, None)
        return cls(game=game, turn=turn, missed_best=best, missed_kept=kept, **fields)


@dataclass(frozen=True, kw_only=True)
class Review:
    """Each row up to the first win, and whether the guess limit was reached without one."""

    rows: list[ReviewRow]
    lost: bool = False


@dataclass(frozen=True, kw_only=True)
class Step:
    """One use of a technique, with the rows and the earlier steps that it needs."""

    technique: str
    rows: list[int]
    uses: list[int]
    facts: list[dict[str, str | int | bool]]
    text: str


@dataclass(frozen=True, kw_only=True)
class Explanation(Reading):
    """What the rows make certain, and why. `code` is the one that fits, if only one does."""

    steps: list[Step]
    code: str | None
    contradiction: bool
    complete: bool


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """Rows that only the secret fits. Its `seed` gives it again under the same `generator`."""

    generator: int
    seed: int
    grade: int | None
    rating: int | None
    rows: list[Row]
    transcript: str
    secret: str


@dataclass(frozen=True, kw_only=True)
class Opening:
    """A first guess, and what best play after it takes."""

    guess: str
    total: int
    misses: int


@dataclass(frozen=True, kw_only=True)
class Solution:
    """The best way to play. `tree` is the text of its tree file."""

    games: int
    total: int
    misses: int
    worst: int
    guess: str
    proven: bool
    openings: list[Opening] = field(default_factory=list)
    tree: str = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Verification:
    """How a tree plays. `misses` counts the secrets that it finds only past the guess limit."""

    games: int
    total: int
    misses: int
    worst: int
    histogram: list[int]
