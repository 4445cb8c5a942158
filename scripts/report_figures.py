#!/usr/bin/env python3
"""Runs the experiments of docs/report.md, and rewrites its chart, tables and numbers.

In the report, each figure stands between <!--NAME--> and <!---->.
"""

import json
import os
import platform
import re
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[1]
PROGRAM = os.environ.get("CATMOUSE", str(ROOT / "scripts/run"))
SIZES = ("12x12", "30x30", "50x50")
SPEEDS = (1, 2, 3)
SINGLE = f"--size {','.join(SIZES)} --mouse-speed 1,2,3 --count 1000 --seed 1"
PACK = "--cats 2 --mice 2 --cheeses 5 --count 100 --seed 1"

Line = dict[str, Any]
Lines = dict[tuple[str, int, str], Line]


def compare(options: str, *more: str) -> Lines:
    """The statistics of an experiment, by size, speed and search."""
    command = [PROGRAM, "hunt", "compare", "--json", *options.split(), *more]
    lines = [json.loads(text) for text in subprocess.check_output(command).splitlines()]
    if any(line["given_up"] for line in lines):
        raise SystemExit("Some runs gave up, and the report says that none does.")
    return {(line["size"], line["mouse_speed"], line["search"]): line for line in lines}


def rounded(number: float) -> str:
    if number >= 99.5:
        return f"{number:,.0f}"
    return f"{number:.1f}" if number >= 1 else f"{number:#.2g}"


def spread(sample: Line) -> str:
    return f"{rounded(sample['mean'])} ± {rounded(sample['deviation'])}"


def milliseconds(line: Line) -> str:
    return rounded(line["seconds"]["mean"] * 1000)


def share(line: Line) -> str:
    return f"{line['optimal_share']:.0%}"


def table(rows: dict[str, dict[str, str]]) -> str:
    """From each search's cells, by heading."""
    headings = list(next(iter(rows.values())))
    lines = [["Search", *headings], ["---", *["--:"] * len(headings)]]
    lines += [[f"`{search}`", *cells.values()] for search, cells in rows.items()]
    return "\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines) + "\n"


def tables(single: Lines, pack: Lines) -> dict[str, str]:
    def by_size(search: str) -> dict[str, str]:
        return {
            f"{name} {size}": spread(single[size, 1, search][key])
            for name, key in (("Nodes", "expanded"), ("Moves", "moves"))
            for size in SIZES
        }

    def by_speed(search: str) -> dict[str, str]:
        return {
            **{f"ms, speed {n}": milliseconds(single["50x50", n, search]) for n in SPEEDS},
            "Optimal, speed 1": share(single["50x50", 1, search]),
            "Pack: nodes": spread(pack["12x12", 1, search]["expanded"]),
            "Pack: ms": milliseconds(pack["12x12", 1, search]),
        }

    searches = [search for _, _, search in pack]
    return {
        "sizes": table({search: by_size(search) for search in searches}),
        "speeds": table({search: by_speed(search) for search in searches}),
    }


def numbers(single: Lines) -> dict[str, str]:
    def nodes(size: str, speed: int, search: str) -> float:
        return float(single[size, speed, search]["expanded"]["mean"])

    def ratios(upper: str, lower: str) -> str:
        found = [nodes(z, s, upper) / nodes(z, s, lower) for z in SIZES for s in SPEEDS]
        return f"{rounded(min(found))} to {rounded(max(found))}"

    def growth(search: str) -> str:
        return f"{nodes('50x50', 1, search) / nodes('12x12', 1, search):.0f}"

    won = [single["50x50", speed, "reach"]["won"] / 1000 for speed in SPEEDS]
    return {
        "gap/mean": ratios("astar:gap", "astar:mean"),
        "mean/intercept": ratios("astar:mean", "astar:intercept"),
        "iddfs/bfs": ratios("iddfs", "bfs"),
        **{f"growth {name}": growth(name) for name in ("reach", "bfs", "iddfs", "astar:intercept")},
        "won": "{:.0%}, {:.0%} and {:.0%}".format(*won),
    }


def processor() -> str:
    details = Path("/proc/cpuinfo")
    named = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return f"{os.cpu_count()} cores of {named[1] if named else platform.machine()}"


def main() -> None:
    pack = compare(PACK)
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "page.html")
        started = time.monotonic()
        single = compare(SINGLE, "--html", str(page))
        seconds = time.monotonic() - started
        first_chart = re.findall(r"<svg.*?</svg>\n", page.read_text("utf-8"), re.DOTALL)[0]
    figures = {**tables(single, pack), **numbers(single)}
    figures |= {"command": f"`catmouse hunt compare {SINGLE}`", "pack": f"`{PACK}`"}
    figures |= {"duration": f"{seconds:.0f} s on {processor()}"}
    report = ROOT / "docs/report.md"
    text = re.sub(
        r"<!--([^>-]+)-->.*?<!---->",
        lambda match: f"<!--{match[1]}-->{figures[match[1]]}<!---->",
        report.read_text("utf-8"),
        flags=re.DOTALL,
    )
    report.write_text(text, "utf-8")
    (ROOT / "docs/report-chart.svg").write_text(first_chart, "utf-8")


if __name__ == "__main__":
    main()
