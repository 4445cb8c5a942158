"""What the package raises, besides TypeError for an argument of the wrong kind."""

from typing import Any


class InputError(ValueError):
    """Input that breaks a format or the rules. `file` and `line` are None where not known."""

    __module__ = "catmouse"

    def __init__(self, message: str, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message)
        self.file = file
        self.line = line


class GaveUp(RuntimeError):
    """The work stopped at a limit, before it had the answer.

    `resource` is "time", "memory" or "nodes". `known` has any fields of the result that were known
    by then, as the command line's JSON gives them.
    """

    __module__ = "catmouse"

    def __init__(
        self, message: str, resource: str = "", known: dict[str, Any] | None = None
    ) -> None:
        super().__init__(message)
        self.resource = resource
        self.known = known or {}


class InputWarning(UserWarning):
    """Something in the input was skipped or assumed."""

    __module__ = "catmouse"
