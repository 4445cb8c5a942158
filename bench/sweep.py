"""Times every question through every face, beside its solver alone: bench/run sweep --help

A cost is the processor time for one board, on one thread, with its reading. Python is left out
unless this interpreter has the package.
"""

import argparse
import ctypes
import functools
import importlib
import importlib.util
import random
import re
import resource
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from sweep_boards import JSON, KINDS, Board, Form, Kind

#: Each has about ten times the places of the one that is two before it.
SIDES = [3, 5, 8, 14, 25, 45, 80, 142, 253, 450, 800]
SMALL = 8
#: A case has boards until the solver needs this long for them, or they hold this many places.
ENOUGH_SECONDS = 0.015
MOST_PLACES = 300_000
#: The largest input is the last on which the solver needs less than this for a board.
SLOWEST_SOLVE = 0.04
RUNS = 2
TIME_LIMIT = 2


class NoAnswer(Exception):
    """A board was refused or given up on, or the face does not have the question."""


@dataclass(frozen=True)
class Question:
    kind: Kind
    name: str
    uses_pieces: bool

    def __str__(self) -> str:
        return f"{self.kind.game} {self.name} on {self.kind.name}"


@dataclass(frozen=True)
class Case:
    question: Question
    side: int
    count: int

    def __str__(self) -> str:
        is_grid = self.question.kind.name == "grids"
        return f"{self.side}x{self.side}" if is_grid else f"{self.side**2} vertices"


#: Gives the seconds that all of a case's boards take.
Face = Callable[[Case], float]


def run(*words: object) -> tuple[float, bytes]:
    """A program's processor time, and its output."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(list(map(str, words)), capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    if done.returncode != 0:
        raise NoAnswer("gave up" if done.returncode == 3 else "refused")
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime, done.stdout


@contextmanager
def serving(program: Path, limits: list[str]) -> Iterator[tuple[str, int]]:
    """A server's address, and the clock of its processor time."""
    with subprocess.Popen([program, "serve", "--port", "0", *limits], stdout=subprocess.PIPE) as it:
        try:
            assert it.stdout is not None
            clock = ctypes.c_int()
            ctypes.CDLL(None).clock_getcpuclockid(it.pid, ctypes.byref(clock))
            yield it.stdout.readline().split()[-1].decode(), clock.value
        finally:
            it.terminate()


class Sweep:
    LIMITS = ["--threads", "1", "--time-limit", str(TIME_LIMIT)]

    def __init__(self, options: argparse.Namespace, folder: Path, server: tuple[str, int]) -> None:
        self.options = options
        self.folder = folder
        self.address, self.server_clock = server
        self.start_up = min(run(options.program, "--version")[0] for _ in range(9))
        self.drawn: dict[tuple[Kind, int], list[Board]] = {}
        self.written: dict[tuple[Kind, int, str], list[str]] = {}

    def texts(self, case: Case, form: Form) -> list[str]:
        kind = case.question.kind
        boards = self.drawn.setdefault((kind, case.side), [])
        for number in range(len(boards), case.count):
            boards.append(kind.draw(random.Random(f"{self.options.seed} {number}"), case.side))
        texts = self.written.setdefault((kind, case.side, form.name), [])
        texts += map(form.write, boards[len(texts) : case.count])
        return texts[: case.count]

    def files(self, texts: list[str]) -> list[Path]:
        paths = [self.folder / str(number) for number in range(len(texts))]
        for path, text in zip(paths, texts):
            path.write_text(text)
        return paths

    def json_file(self, case: Case) -> Path:
        return self.files(["".join(self.texts(case, JSON))])[0]

    def time_solver(self, case: Case) -> float:
        words = [case.question.kind.game, case.question.name, TIME_LIMIT]
        return float(run(self.options.solver, *words, self.json_file(case))[1])

    def time_command(self, case: Case, *words: object) -> float:
        command = [self.options.program, case.question.kind.game, case.question.name]
        return run(*command, *self.LIMITS, *words)[0] - self.start_up

    def time_form(self, form: Form, case: Case) -> float:
        texts = self.texts(case, form)
        pieces = form.pieces(case.side) if case.question.uses_pieces else ""
        files = self.files(texts if form.fills_a_file else ["".join(texts)])
        return self.time_command(case, "--json", *pieces.split(), *form.flags.split(), *files)

    def time_links(self, case: Case) -> float:
        game = case.question.kind.game
        links = run(self.options.program, game, "link", "--verdict", self.json_file(case))[1]
        return self.time_command(case, "--json", *self.files([links.decode()]))

    def time_http(self, case: Case) -> float:
        route = f"{self.address}api/{case.question.kind.game}/{case.question.name}"
        texts = self.texts(case, JSON)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        started = time.clock_gettime(self.server_clock)
        for first in range(0, len(texts), 1000):
            try:
                direct.open(route, "".join(texts[first : first + 1000]).encode()).read()
            except urllib.error.HTTPError as error:
                raise NoAnswer("gave up" if error.code == 422 else "refused") from error
        return time.clock_gettime(self.server_clock) - started

    def time_python(self, case: Case) -> float:
        package = importlib.import_module("catmouse")
        game, name = case.question.kind.game, case.question.name
        module = getattr(package, game)
        ask: Callable[[object], object] | None = getattr(module.Game, f"to_{name}", None)
        if hasattr(module, name):
            ask = functools.partial(getattr(module, name), threads=1, time_limit=TIME_LIMIT)
        if ask is None:
            raise NoAnswer("missing")
        text = "".join(self.texts(case, JSON))
        started = time.process_time()
        try:
            for played in package.read(text=text, game=game):
                ask(played)
        except (package.GaveUp, package.InputError) as error:
            raise NoAnswer("gave up" if isinstance(error, package.GaveUp) else "refused") from error
        return time.process_time() - started

    def faces(self, kind: Kind) -> Iterator[tuple[str, Face]]:
        yield "JSON to text", lambda case: self.time_command(case, self.json_file(case))
        for form in kind.forms:
            yield f"{form.name} to JSON", functools.partial(self.time_form, form)
        yield "link to JSON", self.time_links
        yield "HTTP", self.time_http
        if importlib.util.find_spec("catmouse"):
            yield "Python", self.time_python

    def case_of(self, question: Question, side: int) -> tuple[Case, float]:
        """Enough boards to time, and the solver's cost for one."""
        case = Case(question, side, 1)
        while (seconds := self.time_solver(case)) < ENOUGH_SECONDS:
            if 2 * case.count * side**2 > MOST_PLACES:
                break
            case = Case(question, side, 2 * case.count)
        return case, seconds / case.count

    def cases_of(self, question: Question) -> list[Case]:
        """A small input, and then each ten times the last, as far as the solver goes."""
        top = SIDES.index(SMALL)
        with suppress(NoAnswer):
            for side in SIDES[top + 1 :]:
                if side > question.kind.longest_side:
                    break
                if self.case_of(question, side)[1] > SLOWEST_SOLVE:
                    break
                top += 1
        sides = {min(SMALL, SIDES[top - 2]), *(side for side in SIDES[top::-2] if side >= SMALL)}
        return [self.case_of(question, side)[0] for side in sorted(sides)]

    def print_table(self, question: Question) -> Iterator[tuple[float, str]]:
        """Yields each face's ratio to the solver in each case, with the words for it."""
        faces = [
            (name, face)
            for name, face in self.faces(question.kind)
            if re.search(self.options.filter, f"{question}, {name}")
        ]
        if not faces:
            return
        try:
            alone = {case: best(self.time_solver, case) for case in self.cases_of(question)}
        except NoAnswer as cause:
            print(f"\n{question}: the solver alone {cause}")
            return
        print(f"\n{str(question):<28}{''.join(f'{str(case):>17}' for case in alone)}  growth")
        print_row("solver alone", alone, alone)
        for name, face in faces:
            costs = {case: cost(face, case) for case in alone}
            print_row(name, costs, alone)
            for case, seconds in costs.items():
                if isinstance(seconds, float):
                    yield seconds / alone[case], f"{question}, {name}, {case}: {duration(seconds)}"


def best(face: Face, case: Case) -> float:
    """The seconds for one board, which the clocks cannot tell below a microsecond in all."""
    return max(1e-6, min(face(case) for _ in range(RUNS))) / case.count


def cost(face: Face, case: Case) -> float | str:
    """The same, or why there was no answer."""
    try:
        return best(face, case)
    except NoAnswer as cause:
        return str(cause)


def print_row(name: str, costs: Mapping[Case, float | str], alone: Mapping[Case, float]) -> None:
    line = f"  {name:<26}"
    for case, seconds in costs.items():
        if isinstance(seconds, float):
            line += f"{duration(seconds):>9}{seconds / alone[case]:>7.1f}x"
        else:
            line += f"{seconds:>17}"
    *_, large, larger = costs.values()
    if isinstance(large, float) and isinstance(larger, float):
        line += f"{larger / large:>7.1f}x"
    print(line, flush=True)


def duration(seconds: float) -> str:
    scale, unit = (1e6, "µs") if seconds < 0.0009995 else (1e3, "ms") if seconds < 1 else (1, "s")
    return f"{seconds * scale:.3g} {unit}"


def questions(solver: Path) -> Iterator[Question]:
    for game, name, pieces in map(str.split, run(solver)[1].decode().splitlines()):
        yield from (Question(kind, name, pieces == "pieces") for kind in KINDS if kind.game == game)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run sweep", description=__doc__)
    parser.add_argument("filter", nargs="?", default="", help="a pattern, such as 'duel.*HTTP'")
    parser.add_argument("--seed", default=random.randrange(10**6), help="default: a new one")
    parser.add_argument("--program", type=Path, help="the catmouse to time (default: this build)")
    parser.add_argument("--solver", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    print(f"Seed {options.seed}. The cost of a board, and that over the solver's alone.")
    with tempfile.TemporaryDirectory() as folder, serving(options.program, Sweep.LIMITS) as server:
        sweep = Sweep(options, Path(folder), server)
        cases = [case for each in questions(options.solver) for case in sweep.print_table(each)]
    print("\nThe furthest from their solvers:")
    for ratio, words in sorted(cases, reverse=True)[:10]:
        print(f"{ratio:>9.1f}x  {words}")


if __name__ == "__main__":
    main()
