"""Why a function has no answer. Each message names the cause."""

from .results import Diagnosis


class CodeBreakerError(ValueError):
    """The base of the other exceptions."""


class InputError(CodeBreakerError):
    """An option, a code, a position or a tree could not be read."""


class ContradictionError(CodeBreakerError):
    """No code fits the rows. `diagnosis` names those that clash."""

    diagnosis: Diagnosis | None = None


class TooLargeError(CodeBreakerError):
    """The position is too large for what was asked."""


class MissedError(CodeBreakerError):
    """A tree does not find some secret."""
