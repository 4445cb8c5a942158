"""The duel: a cat and a mouse jump between walls toward food, and both play perfectly.

Each function that takes a game also takes whatever `Game` does, with the same keywords.
"""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, NamedTuple, TypedDict

from . import _native
from ._base import BaseGame, Result, cell, fields_of, seed_or_drawn
from ._boards import read_within_limits, source_of
from ._strategy import Strategy, strategy_fields
from ._types import BoardLike, Cell, Limits, Reading, Resource, Side, SizeLike

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray
    from typing_extensions import Unpack


class Settings(TypedDict, total=False):
    """The duel's settings. A board that does not state the jumps needs them as keywords."""

    cat_jump: int
    mouse_jump: int
    turn_limit: int | None
    to_move: Side


class _Layout(Settings, Reading, total=False):
    size: SizeLike
    mouse: Cell
    cat: Cell
    food: Cell


class _Call(_Layout, Limits, total=False):
    pass


class _Recipe(Settings, Limits, total=False):
    size: SizeLike
    walls: float


class _PuzzleRecipe(Limits, total=False):
    size: SizeLike
    walls: float
    cat_jump: int
    mouse_jump: int


class _Filter(_Recipe, total=False):
    winner: Side | None
    min_turns: int | None
    max_tries: int | None


class _Annealing(_Recipe, total=False):
    iterations: int | None


class Game(BaseGame):
    """A duel, at its start or in the middle.

    The board is a list of rows, text in any input form, a Path, or another Game; or `size` makes an
    empty one. `mouse`, `cat` and `food` place the pieces, and the settings win over the board's.
    """

    __slots__ = ("_native",)

    def __init__(self, board: Game | BoardLike | None = None, **keywords: Unpack[_Layout]) -> None:
        self._native = _native.make_duel(_source(board, keywords), keywords)

    @property
    def size(self) -> tuple[int, int]:
        """(rows, cols)"""
        return self._native.size

    @property
    def grid(self) -> list[str]:
        """The rows, with "#" for a wall and "." for floor, and no pieces."""
        return self._native.grid

    @property
    def mouse(self) -> Cell:
        return self._native.mouse

    @property
    def cat(self) -> Cell:
        return self._native.cat

    @property
    def food(self) -> Cell:
        return self._native.food

    @property
    def to_move(self) -> Side:
        return self._native.to_move

    @property
    def settings(self) -> Settings:
        """Every setting, by its keyword."""
        return self._native.settings

    @property
    def winner(self) -> Side | None:
        """Who has won, if the game has ended."""
        return self._native.winner

    def legal_moves(self) -> list[Cell]:
        """Where the side to move may go, staying included, in reading order."""
        return self._native.legal_moves()

    def after(self, move: Cell) -> Game:
        """The game after the side to move goes to that cell. Its turn limit is one less."""
        return _wrap(self._native.after(move))

    def to_text(self) -> str:
        """As board text, which cannot show two pieces on one cell."""
        return self._native.to_text()

    def to_json(self) -> str:
        """As a line of the JSON input form, which cannot show two pieces on one cell."""
        return self._native.to_json()

    def to_link(self, *, unsolved: bool = False) -> str:
        """As a link to the workbench. One that is `unsolved` opens to be played, with no hints."""
        return self._native.describe("link", {"unsolved": unsolved})[1].rstrip()

    def to_svg(self) -> str:
        return self._native.to_svg([], "")

    def _key(self) -> object:
        return self._native

    def _shown(self) -> Mapping[str, object]:
        pieces = {"size": self.size, "mouse": self.mouse, "cat": self.cat, "food": self.food}
        return pieces | self._native.stated


class Move(NamedTuple):
    """One turn. A player that stays moves to its own cell."""

    by: Side
    to: Cell


class Forced(NamedTuple):
    """A win that one side can force with no turn limit, when it hurries and the other delays."""

    by: Side
    turns: int


class MoveValue(NamedTuple):
    """`forced` counts from before the move, and is None for a standoff."""

    to: Cell
    forced: Forced | None


class WinningStart(NamedTuple):
    turns: int
    mouse: Cell
    cat: Cell


@dataclass(frozen=True, repr=False)
class _GameResult(Result):
    game: Game
    winner: Side

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def _svg_with(self, line: list[Move] | None) -> str:
        return self.game._native.to_svg([move.to for move in line or []], self.summary)


@dataclass(frozen=True, repr=False)
class Solution(_GameResult):
    """`turns` and `line` are None when the cat wins, and `reason` is None when the mouse does."""

    _SHOWN = ("winner", "turns", "reason")

    turns: int | None
    reason: str | None
    line: list[Move] | None
    #: Set with the reason "no-win-in-limit".
    gave_up: Resource | None

    def to_svg(self) -> str:
        return self._svg_with(self.line)


@dataclass(frozen=True, repr=False)
class Analysis(_GameResult):
    """`winner` heeds the turn limit. `forced` and `line` do not, and are None for a standoff."""

    _SHOWN = ("winner", "reason", "forced")

    reason: str | None
    forced: Forced | None
    #: Best first.
    legal_moves: list[MoveValue]
    line: list[Move] | None
    #: Where each side could start and win, with the other where it is.
    winning_mouse_starts: list[Cell]
    winning_cat_starts: list[Cell]

    def to_svg(self) -> str:
        return self._svg_with(self.line)


@dataclass(frozen=True, repr=False)
class Explanation(_GameResult, Strategy[Cell]):
    """The winner's answer to every defence. `turns` and `reason` are as in a Solution."""

    _SHOWN = ("winner", "turns", "reason", "depth")

    turns: int | None
    reason: str | None

    def to_svg(self) -> str:
        return self._svg_with(None)


@dataclass(frozen=True, repr=False)
class Puzzle(Result):
    """Each of the mouse's moves in `solution` is the only one that wins within the turn limit."""

    _SHOWN = ("difficulty", "turns")

    game: Game
    difficulty: int
    solution: list[Move]
    #: Opens it unsolved.
    link: str

    @property
    def turns(self) -> int:
        return len(self.solution)

    def to_svg(self) -> str:
        """The board, without its solution."""
        return self.game._native.to_svg([], self.summary)


@dataclass(frozen=True, repr=False)
class Minimax(_GameResult):
    """`states` counts the (mouse, cat, turn) that were stored."""

    _SHOWN = ("winner", "states")

    states: int

    def to_svg(self) -> str:
        return self._svg_with(None)


@dataclass(frozen=True, repr=False, eq=False)
class _ArenaResult(Result):
    _arena: _native.Duel = field(kw_only=True)

    @property
    def settings(self) -> Settings:
        return self._arena.settings


@dataclass(frozen=True, repr=False, eq=False)
class Survey(_ArenaResult):
    """Every start with the mouse, the cat and the food on three different cells."""

    _SHOWN = ("starts", "mouse_wins", "past_limit")

    starts: int
    mouse_wins: int
    #: Further forced wins, which the turn limit takes away.
    past_limit: int
    longest: WinningStart | None
    #: By row and column, the cat starts that a mouse there beats.
    wins: NDArray[np.uint32]
    #: The same as a share of all, and NaN on the walls and the food.
    heat_map: NDArray[np.float64]

    def to_svg(self) -> str:
        return self._arena.wins_svg(self.wins.ravel().tolist(), self.summary)


@dataclass(frozen=True, repr=False, eq=False)
class Table(_ArenaResult):
    """The turns of each side's forced win, by mouse row, mouse col, cat row and cat col.

    An entry is -1 where that side has none, or a player is in a wall. Where both are -1 on the
    floor, the game is a standoff. The turn limit is ignored.
    """

    _SHOWN = ("shape",)

    mouse_turns: NDArray[np.int32]
    cat_turns: NDArray[np.int32]

    @property
    def shape(self) -> tuple[int, ...]:
        return self.mouse_turns.shape

    def to_svg(self) -> str:
        wins = [(row > 0).sum(axis=(1, 2)).tolist() for row in self.mouse_turns]
        return self._arena.wins_svg([count for row in wins for count in row], self.summary)


def mouse_wins(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> bool:
    """Only the verdict, which takes less work than `solve`."""
    if not keywords and type(game) is Game:
        return game._native.mouse_wins()
    if type(game) is list:
        return _native.mouse_wins(_source(game, keywords), keywords)
    board, limits = read_within_limits(game, "duel", keywords)
    source = _source(board, keywords)
    return _native.mouse_wins(source, {**keywords, **limits})


def solve(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> Solution:
    """Who wins, and how or why."""
    played, limits = _game_and_limits(game, keywords)
    line, summary = played._native.ask("solve", limits)
    got = fields_of(line, "winner")
    return Solution(
        game=played,
        winner=got["winner"],
        turns=got["turns"],
        reason=got["reason"],
        line=_line(got["line"]),
        gave_up=got.get("gave_up"),
        summary=summary,
    )


def analyse(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> Analysis:
    """The value of the position and of every legal move. Far slower than `solve` on large maps."""
    played, limits = _game_and_limits(game, keywords)
    line, summary = played._native.ask("analyse", limits)
    got = fields_of(line, "legal_moves")
    return Analysis(
        game=played,
        winner=got["winner"],
        reason=got["reason"],
        forced=_forced(got["forced"]),
        legal_moves=[MoveValue(cell(m["to"]), _forced(m["forced"])) for m in got["legal_moves"]],
        line=_line(got["line"]),
        winning_mouse_starts=[cell(start) for start in got["winning_mouse_starts"]],
        winning_cat_starts=[cell(start) for start in got["winning_cat_starts"]],
        summary=summary,
    )


analyze = analyse


def explain(
    game: Game | BoardLike | None = None, *, depth: int | None = None, **keywords: Unpack[_Call]
) -> Explanation:
    """The winner's strategy for `depth` of its moves, or by default as many as fit a screen."""
    played, limits = _game_and_limits(game, keywords)
    (line, summary), text = played._native.describe("explain", limits | {"depth": depth})
    got = fields_of(line, "steps")
    return Explanation(
        game=played,
        winner=got["winner"],
        turns=got["turns"],
        reason=got["reason"],
        summary=summary,
        **strategy_fields(got, text, cell),
    )


def minimax(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> Minimax:
    """The textbook method, for small boards. It needs a turn limit."""
    played, limits = _game_and_limits(game, keywords)
    line, summary = played._native.ask("minimax", limits)
    got = fields_of(line, "winner")
    return Minimax(played, got["winner"], got["states"], summary=summary)


def survey(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> Survey:
    """Solves every start at once. The board needs only its food."""
    arena, limits = _arena_and_limits(game, keywords)
    (line, summary), wins, heat_map = arena.survey(limits)
    got = fields_of(line, "starts")
    best = got["longest"]
    return Survey(
        starts=got["starts"],
        mouse_wins=got["mouse_wins"],
        past_limit=got["past_limit"],
        longest=best and WinningStart(best["turns"], cell(best["mouse"]), cell(best["cat"])),
        wins=wins,
        heat_map=heat_map,
        summary=summary,
        _arena=arena,
    )


def table(game: Game | BoardLike | None = None, **keywords: Unpack[_Call]) -> Table:
    """Both sides' forced wins from every start. The board needs only its food.

    It takes 8 bytes for each pair of cells, and raises GaveUp at once if those cannot fit.
    """
    arena, limits = _arena_and_limits(game, keywords)
    summary = f"The forced wins from every start, with the {arena.to_move} to move."
    return Table(*arena.table(limits), summary=summary, _arena=arena)


def generate(count: int = 1, *, seed: int | None = None, **keywords: Unpack[_Filter]) -> list[Game]:
    """The boards that `catmouse duel generate` prints for the seed.

    By default they are 8x8, with `walls` of 0.2 and jumps drawn from 1 to 8. `winner` and
    `min_turns` filter them, and after `max_tries` misses in a row it raises GaveUp.
    """
    return [_wrap(game) for game in _native.generate_duels(count, seed_or_drawn(seed), keywords)]


def longest(*, seed: int | None = None, **keywords: Unpack[_Annealing]) -> Game:
    """The board with the longest forced win that `iterations` steps find, or a time limit allows.

    By default that is about ten seconds' work.
    """
    return _wrap(_native.longest_duel(seed_or_drawn(seed), keywords))


def puzzles(
    count: int = 10, *, seed: int | None = None, **keywords: Unpack[_PuzzleRecipe]
) -> list[Puzzle]:
    """The pack that `catmouse duel puzzles` prints for the seed, in rising difficulty."""
    pack = _native.duel_puzzles(count, seed_or_drawn(seed), keywords)
    return [_puzzle(_wrap(game), json.loads(line)) for game, line in pack]


def _puzzle(game: Game, got: Mapping[str, Any]) -> Puzzle:
    solution = _line(got["solution"]) or []
    summary = f"Reach the food by turn {len(solution)}."
    return Puzzle(game, got["difficulty"], solution, got["link"], summary=summary)


_is_plain = frozenset(_native.reading_options).isdisjoint


def _wrap(native: _native.Duel) -> Game:
    game = Game.__new__(Game)
    game._native = native
    return game


def _source(board: Any, keywords: Any) -> list[str] | _native.Draft | None:
    # Most calls give plain rows, and are over in a microsecond or two.
    if type(board) is list and board and type(board[0]) is str and _is_plain(keywords):
        return board
    return board._native.draft() if isinstance(board, Game) else source_of(board, "duel", keywords)


def _game_and_limits(game: Any, keywords: Any) -> tuple[Game, dict[str, Any]]:
    game, limits = read_within_limits(game, "duel", keywords)
    return game if isinstance(game, Game) and not keywords else Game(game, **keywords), limits


def _arena_and_limits(game: Any, keywords: Any) -> tuple[_native.Duel, dict[str, Any]]:
    game, limits = read_within_limits(game, "duel", keywords)
    return _native.make_arena(_source(game, keywords), keywords), limits


def _forced(fields: Mapping[str, Any] | None) -> Forced | None:
    return None if fields is None else Forced(fields["by"], fields["turns"])


def _line(moves: Sequence[Mapping[str, Any]] | None) -> list[Move] | None:
    return None if moves is None else [Move(move["by"], cell(move["to"])) for move in moves]
