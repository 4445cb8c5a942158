"""Exact solvers for three cat-and-mouse games: `duel`, `hunt` and `pursuit`."""

from . import _native, duel, hunt, pursuit
from ._errors import GaveUp, InputError, InputWarning
from ._proofs import Verdict, prove, verify
from ._read import read

__all__ = [
    "GaveUp",
    "InputError",
    "InputWarning",
    "Verdict",
    "duel",
    "hunt",
    "prove",
    "pursuit",
    "read",
    "verify",
]
__version__: str = _native.version
