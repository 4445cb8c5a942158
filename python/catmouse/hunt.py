"""The hunt: cats that move like chess knights must catch greedy mice before the cheese is gone.

`solve` and `check` also take whatever `Game` does, with the same keywords.
"""

from __future__ import annotations

import json
import operator
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypedDict

from . import _marks, _native
from ._base import BaseGame, Result, as_keywords, cell, fields_of, seed_or_drawn
from ._boards import opened, read_within_limits, source_of, warn
from ._errors import GaveUp, InputError
from ._marks import Marks as Marks
from ._marks import Sample as Sample
from ._marks import SearchMarks as SearchMarks
from ._native import State as State
from ._types import BoardLike, Cell, Reading, Resource, SearchLimits, ShapeLike, Side, SizeLike

if TYPE_CHECKING:
    from typing_extensions import Unpack

#: Where each cat goes.
Move: TypeAlias = tuple[Cell, ...]
#: Estimates the moves that the cats still need, from a state in which the game is not over.
Heuristic: TypeAlias = Callable[[State], float]
#: Gives its plan, or None if no plan wins, and the count of nodes that it expanded.
OwnSearch: TypeAlias = Callable[[State], tuple[Iterable[Move | Cell] | None, int]]
#: Gives "plan", "trace" and for A* "estimates", as a program does for `catmouse hunt grade`.
TracedSearch: TypeAlias = Callable[[State], Mapping[str, object]]

#: The names of the built-in searches, with the default first.
SEARCHES: tuple[str, ...] = _native.searches


class Settings(TypedDict, total=False):
    """The mice's speed, and the readings of the rules. The first value of each is the default."""

    mouse_speed: int
    cheese_ties: Literal["south-east", "first"]
    mouse_target: Literal["nearest", "keep"]
    mouse_step: Literal["diagonal", "bearing"]
    after_meal: Literal["run", "stop"]
    capture: Literal["end", "either"]
    caught_on_cheese: Literal["saved", "eaten"]
    cat_pass: bool
    cat_moves: ShapeLike


class _Layout(Settings, Reading, total=False):
    size: SizeLike
    cats: Iterable[Cell]
    mice: Iterable[Cell]
    cheeses: Iterable[Cell]


class _Call(_Layout, SearchLimits, total=False):
    pass


class _Recipe(Settings, total=False):
    size: SizeLike
    cats: int
    mice: int
    cheeses: int


class _Race(_Recipe, SearchLimits, total=False):
    sizes: Iterable[SizeLike]
    mouse_speeds: Iterable[int]


class Game(BaseGame):
    """A hunt at its start. A `State` is one between two moves.

    The board is a list of rows, text in any input form, a Path, or another Game; or `size` makes an
    empty one. `cats`, `mice` and `cheeses` place the pieces, which are then numbered as listed.
    """

    __slots__ = ("_start",)
    _start: State

    def __init__(self, board: Game | BoardLike | None = None, **keywords: Unpack[_Layout]) -> None:
        own = isinstance(board, Game) and _native.hunt_draft(board._start)
        self._start = _native.make_hunt(own or source_of(board, "hunt", keywords), keywords)

    @property
    def start(self) -> State:
        """The state before the first move."""
        return self._start

    @property
    def size(self) -> tuple[int, int]:
        """(rows, cols)"""
        return self._start.size

    @property
    def cats(self) -> tuple[Cell, ...]:
        return self._start.cats

    @property
    def mice(self) -> tuple[Cell, ...]:
        return self._start.mice

    @property
    def cheeses(self) -> tuple[Cell, ...]:
        return self._start.cheeses

    @property
    def settings(self) -> Settings:
        """Every setting, by its keyword."""
        return self._start.settings

    def to_text(self) -> str:
        """As board text, which numbers the pieces in reading order."""
        return _native.hunt_text(self._start)

    def to_json(self) -> str:
        """As a line of the JSON input form, which keeps the pieces' order."""
        return _native.hunt_json(self._start)

    def to_link(self, *, unsolved: bool = False) -> str:
        """As a link to the workbench. One that is `unsolved` opens to be played, with no hints."""
        line, _ = _native.ask_hunt(self._start, "link", {"unsolved": unsolved})
        return str(fields_of(line, "link")["link"])

    def to_svg(self) -> str:
        return self._start.to_svg()

    def _key(self) -> object:
        return self._start

    def _shown(self) -> Mapping[str, object]:
        pieces = {"size": self.size, "cats": self.cats, "mice": self.mice, "cheeses": self.cheeses}
        return pieces | self._start._stated


class Cost(NamedTuple):
    """Less cheese eaten is better, and then fewer moves."""

    cheese_eaten: int
    moves: int


class Capture(NamedTuple):
    """The mice that one cat catches in one move. Moves, cats and mice count from 1 here."""

    move: int
    cat: int
    mice: tuple[int, ...]
    cell: Cell


@dataclass(frozen=True, repr=False)
class Solution(Result):
    """When the mice win, the fields from `optimal` to `captures` are None."""

    _SHOWN = ("search", "winner", "moves", "cheese_eaten", "optimal", "expanded", "gave_up")

    game: Game | State
    search: str
    winner: Side
    #: True only if the search has proved that no plan costs less.
    optimal: bool | None
    moves: int | None
    cheese_eaten: int | None
    plan: list[Move] | None
    #: Each mouse's cell after each move; None for one caught on an earlier move.
    mice: list[tuple[Cell | None, ...]] | None
    captures: list[Capture] | None
    expanded: int
    generated: int
    seconds: float
    #: Set if a limit stopped the search. The plan is then the best found so far.
    gave_up: Resource | None

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def to_svg(self) -> str:
        start = self.game.start if isinstance(self.game, Game) else self.game
        return _native.chase_svg(start, self.plan or [], self.winner == "mouse", self.summary)


@dataclass(frozen=True, repr=False)
class Grade(Result):
    """`moves` and `cheese_eaten` count up to the plan's end, or to its first bad move."""

    _SHOWN = ("correct", "optimal", "moves", "cheese_eaten", "reading", "gave_up")

    game: Game
    legal: bool
    wins: bool
    #: True for a plan that wins, and for a true claim that none does.
    correct: bool | None
    optimal: bool | None
    moves: int | None
    cheese_eaten: int | None
    #: None if no plan wins, or if the search for it gave up.
    best: Cost | None
    problem: str | None
    #: For a wrong answer, the fewest changes of keywords that would make it correct.
    reading: dict[str, object] | None
    #: The moves that were legal.
    played: list[Move]
    gave_up: Resource | None

    @property
    def settings(self) -> Settings:
        return self.game.settings

    def to_svg(self) -> str:
        return _native.chase_svg(self.game.start, self.played, False, self.summary)


@dataclass(frozen=True, repr=False)
class Overestimate(Result):
    """A state from which the cats can win in fewer moves than the heuristic says."""

    _SHOWN = ("estimate", "true_moves", "state")

    state: State
    estimate: float
    true_moves: int

    def to_svg(self) -> str:
        return _native.chase_svg(self.state, [], False, self.summary)


@dataclass(frozen=True, repr=False)
class Inconsistency(Result):
    """A state whose estimate falls by more than 1 in the move to `next`."""

    _SHOWN = ("estimate", "next_estimate", "state")

    state: State
    estimate: float
    next: State
    #: 0 if the cats have won there.
    next_estimate: float

    def to_svg(self) -> str:
        return _native.chase_svg(self.state, [self.next.cats], False, self.summary)


@dataclass(frozen=True, repr=False)
class CheeseLoss(Result):
    """A game on which A* loses more cheese than it need, if its queue is ordered by moves + h.

    With several mice that befalls even an admissible heuristic, as the shortest plan may not be the
    best. `solve` ranks the cheese first, and so never loses any.
    """

    _SHOWN = ("cheese_eaten", "least_eaten", "state")

    #: The game's start.
    state: State
    #: What that A* finds.
    plan: list[Move]
    cheese_eaten: int
    least_eaten: int

    def to_svg(self) -> str:
        return _native.chase_svg(self.state, self.plan, False, self.summary)


@dataclass(frozen=True, repr=False)
class Audit(Result):
    """The lists have the smallest cases first. The counts include the cases that are not listed."""

    _SHOWN = ("states", "overestimate_count", "inconsistency_count", "cheese_loss_count")

    states: int
    overestimate_count: int
    inconsistency_count: int
    overestimates: list[Overestimate]
    inconsistencies: list[Inconsistency]
    #: None in an audit that was stored before they were looked for.
    cheese_loss_count: int | None = None
    cheese_losses: Sequence[CheeseLoss] = ()

    @property
    def admissible(self) -> bool:
        """Whether it never overestimated on these games, which proves nothing of others."""
        return self.overestimate_count == 0

    @property
    def consistent(self) -> bool:
        return self.inconsistency_count == 0

    def to_svg(self) -> str:
        """Draws the smallest case. Raises InputError if none is listed."""
        if svg := self._repr_svg_():
            return svg
        raise InputError("the audit lists no state to draw")

    def _repr_svg_(self) -> str | None:
        cases = self.overestimates or self.inconsistencies or self.cheese_losses
        if not cases:
            return None
        return _native.chase_svg(cases[0].state, [], False, f"{self} {cases[0]}")


def solve(
    game: Game | State | BoardLike | None = None,
    search: str | None = None,
    *,
    heuristic: Heuristic | None = None,
    tree: bool = False,
    **keywords: Unpack[_Call],
) -> Solution:
    """Plans the cats' moves with one of `SEARCHES`, or proves that the mice win.

    With a `heuristic` the search is A*, and its plan is never called optimal. `tree` turns
    duplicate detection off. At a limit it gives the best plan so far, or else raises GaveUp.
    """
    game, limits = read_within_limits(game, "hunt", keywords)
    if isinstance(game, State) and keywords:
        raise TypeError(f"unexpected keyword {next(iter(keywords))!r}: a state has its settings")
    played = game if isinstance(game, State) else _game(game, keywords)
    start = played.start if isinstance(played, Game) else played
    line, summary = _search(start, search, heuristic, limits | {"tree": tree})
    got = fields_of(line, "winner")
    caught = got["winner"] == "cat"
    return Solution(
        game=played,
        search=got["search"],
        winner=got["winner"],
        optimal=got["optimal"],
        moves=got["moves"],
        cheese_eaten=got["cheese_eaten"],
        plan=[tuple(map(cell, cats)) for cats in got["plan"]] if caught else None,
        mice=[tuple(m and cell(m) for m in mice) for mice in got["mice"]] if caught else None,
        captures=[_capture(capture) for capture in got["captures"]] if caught else None,
        expanded=got["expanded"],
        generated=got["generated"],
        seconds=got["seconds"],
        gave_up=got.get("gave_up"),
        summary=summary,
    )


def check(
    game: Game | BoardLike | None,
    plan: Solution | Iterable[Move | Cell] | str | bytes | os.PathLike[str] | None,
    *,
    plan_xy: bool = False,
    plan_one_based: bool = False,
    plan_reversed: bool = False,
    label: str | None = None,
    **keywords: Unpack[_Call],
) -> Grade:
    """Grades a plan by the plain rules, against the best.

    The plan is a list of moves or of cells, a program's output as text or a Path, or None for the
    claim that no plan wins. `label` takes the last line of the output whose label holds that text.
    """
    game, options = read_within_limits(game, "hunt", keywords)
    options.update(
        plan_xy=plan_xy, plan_one_based=plan_one_based, plan_reversed=plan_reversed, label=label
    )
    played = _game(game, keywords)
    if not isinstance(plan, str | bytes | os.PathLike):
        moves = plan.plan if isinstance(plan, Solution) else plan
        plan = json.dumps([] if moves is None else moves, default=_plain)
    stream, name = opened(plan)
    with stream:
        line, legal_moves = _native.check_plan(played.start, stream, name, warn, options)
    got = fields_of(line, "legal")
    best, reading = got.get("best"), got.get("reading")
    return Grade(
        game=played,
        legal=got["legal"],
        wins=got["wins"],
        correct=got["correct"],
        optimal=got["optimal"],
        moves=got["moves"],
        cheese_eaten=got["cheese_eaten"],
        best=best and Cost(best["cheese_eaten"], best["moves"]),
        problem=got["problem"],
        reading=reading and as_keywords(reading),
        played=list(legal_moves),
        gave_up=got.get("gave_up"),
        summary=got["problem"] or _praise(got),
    )


def audit(
    heuristic: Heuristic,
    games: Game | Iterable[Game],
    *,
    most_listed: int = 100,
    **limits: Unpack[SearchLimits],
) -> Audit:
    """Checks a heuristic against the fewest moves that win, on every state the games can reach.

    It also finds the games on which it costs cheese, in an A* that counts only moves.
    The limits cover all the games together. States grow quickly with the cats and the board, so
    many small games serve better than one large.
    """
    states, (over, overestimates), (falls, inconsistencies), (costly, losses) = _native.audit(
        heuristic, _starts(games), most_listed, limits
    )
    summary = f"Of {states:,} states it overestimates {over:,} and is inconsistent at {falls:,}."
    if costly:
        summary += f" In an A* that counts only moves, it costs cheese in {costly:,} of the games."
    return Audit(
        states=states,
        overestimate_count=over,
        inconsistency_count=falls,
        overestimates=[
            Overestimate(state, h, true, summary=f"It says {h:.4g} here, but {true} will do.")
            for state, h, true in overestimates
        ],
        inconsistencies=[
            Inconsistency(state, h, to, low, summary=f"It falls from {h:.4g} to {low:.4g} here.")
            for state, h, to, low in inconsistencies
        ],
        cheese_loss_count=costly,
        cheese_losses=[
            CheeseLoss(
                state,
                list(plan),
                eaten,
                least,
                summary=f"It lets {eaten} be eaten, where the best plan lets {least}.",
            )
            for state, plan, eaten, least in losses
        ],
        summary=summary,
    )


def grade(
    searches: Mapping[str, TracedSearch] | Callable[[dict[str, Any]], Mapping[str, object]],
    games: Game | Iterable[Game] | None = None,
    *,
    search: Iterable[str] | None = None,
    any_reading: bool = False,
    count: int | None = None,
    seed: int | None = None,
    **settings: Unpack[Settings],
) -> Marks:
    """Marks searches as `catmouse hunt grade` marks a program, by default on the same boards.

    Give a function of the start for each name, as in `{"bfs": ..., "astar:1": ...}`; or one
    function that takes the command's question as a dict, and is asked for each `search`. An
    exception costs that board alone. There is no time limit, but Ctrl-C stops it.
    """
    starts = [] if games is None else _starts(games)
    return _marks.grade(
        searches, starts, search, any_reading, {"count": count, "seed": seed, **settings}
    )


def generate(count: int = 1, *, seed: int | None = None, **keywords: Unpack[_Recipe]) -> list[Game]:
    """The boards that `catmouse hunt generate` prints for the seed.

    By default they are 12x12, and `cats`, `mice` and `cheeses` are 1, 1 and 3.
    """
    return [_wrap(start) for start in _native.generate_hunts(count, seed_or_drawn(seed), keywords)]


def compare(
    searches: Iterable[str | Heuristic] | Mapping[str, Heuristic] = SEARCHES,
    *,
    heuristics: Mapping[str, Heuristic] | None = None,
    own: Mapping[str, OwnSearch] | None = None,
    count: int = 100,
    seed: int | None = None,
    tree: bool = False,
    **keywords: Unpack[_Race],
) -> list[dict[str, Any]]:
    """Races searches over `generate`'s boards, for each of `sizes` and `mouse_speeds`.

    A search is a name or a heuristic for A*, which goes by its `__name__`; `heuristics` adds some
    under names of your choice. `own` adds whole searches, and a wrong answer from one raises
    InputError. Each run gives a row, ready for `pandas.DataFrame`. The limits of time and nodes are
    for each run, and one that reaches them, or raises GaveUp, has the outcome "gave_up".
    """
    entries: list[tuple[str, Heuristic | None]] = []
    named = list(dict(heuristics or {}).items())
    if isinstance(searches, Mapping):
        named = [*searches.items(), *named]
    else:
        for search in [searches] if isinstance(searches, str) or callable(searches) else searches:
            name = getattr(search, "__name__", type(search).__name__)
            entries.append((search, None) if isinstance(search, str) else (name, _callable(search)))
    entries += [(str(name), _callable(heuristic)) for name, heuristic in named]
    whole = {str(name): _racer(name, search) for name, search in dict(own or {}).items()}
    rows = _native.compare(entries, [*whole.items()], count, seed_or_drawn(seed), tree, keywords)
    for row in rows:
        if row["search"] in whole:
            row["generated"] = None
    return rows


def _racer(name: str, search: OwnSearch) -> Callable[[State], tuple[object, int] | None]:
    """The search as the extension takes it, with a cell for each cat in each move."""
    if not callable(search):
        raise TypeError(f"own[{name!r}] must be a function of a state, not {search!r:.40}")

    def run(start: State) -> tuple[object, int] | None:
        try:
            found = search(start)
        except GaveUp:
            return None
        if not isinstance(found, tuple | list) or len(found) != 2:
            raise TypeError(f"{name!r} must return its plan and its count of nodes: {found!r:.40}")
        plan, nodes = found
        steps: list[Any] = [] if plan is None else list(plan)
        moves = [step if isinstance(next(iter(step), ()), Iterable) else [step] for step in steps]
        return moves or None, nodes

    return run


def _starts(games: Game | Iterable[Game]) -> list[State]:
    starts = []
    for game in [games] if isinstance(games, Game) else games:
        if not isinstance(game, Game):
            raise TypeError(f"each of games must be a hunt.Game, not {game!r:.40}")
        starts.append(game.start)
    if not starts:
        raise InputError("there are no games")
    return starts


def _wrap(start: State) -> Game:
    game = Game.__new__(Game)
    game._start = start
    return game


def _game(game: Any, keywords: Any) -> Game:
    return game if isinstance(game, Game) and not keywords else Game(game, **keywords)


def _callable(heuristic: Heuristic) -> Heuristic:
    if not callable(heuristic):
        raise TypeError(f"a heuristic must be a function of a state, not {heuristic!r:.40}")
    return heuristic


def _search(
    start: State, search: str | None, heuristic: Heuristic | None, options: dict[str, Any]
) -> tuple[str, str]:
    if search is not None and not isinstance(search, str):
        raise TypeError("search must be a name; give a function as heuristic=")
    if heuristic is None:
        return _native.ask_hunt(start, "solve", options | {"search": search})
    if search not in (None, "astar"):
        raise InputError(f"a heuristic goes with search='astar', not {search!r}")
    return _native.solve_with_heuristic(start, _callable(heuristic), options)


def _capture(fields: Mapping[str, Any]) -> Capture:
    return Capture(fields["move"], fields["cat"], tuple(fields["mice"]), cell(fields["cell"]))


def _plain(value: Any) -> int | Sequence[Any]:
    """An array, an iterator or a NumPy integer, as JSON can write it."""
    if isinstance(value, AbstractSet) and len(value) > 1:
        raise TypeError(f"a plan and its moves must be in order, so not a set: {value!r:.40}")
    return list(value) if isinstance(value, Iterable) else operator.index(value)


def _praise(grade: Mapping[str, Any]) -> str:
    if not grade["wins"]:
        return "No plan wins." if grade["correct"] else "It is not known whether a plan wins."
    rank = {True: ", and none is better", False: ", but another is better", None: ""}
    return f"The plan wins on move {grade['moves']}{rank[grade['optimal']]}."
