"""The package as it is installed."""

import importlib.metadata
import re
import subprocess
import sys
from pathlib import Path

import catmouse


def test_needs_only_numpy():
    assert [re.match(r"\w+", need)[0] for need in importlib.metadata.requires("catmouse")] == [
        "numpy"
    ]
    script = "import sys; old = {*sys.modules}; import catmouse; print(*{*sys.modules} - old)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"catmouse"}


def test_links_only_to_the_c_and_cpp_runtimes():
    dynamic = subprocess.check_output(
        ["readelf", "--dynamic", catmouse._native.__file__], text=True
    )
    needed = re.findall(r"NEEDED.*\[([\w+]+)", dynamic)
    assert "libc" in needed
    assert set(needed) <= {"libc", "libm", "libstdc++", "libgcc_s", "libpthread", "ld"}


def test_has_its_version_and_its_types():
    assert catmouse.__version__ == importlib.metadata.version("catmouse")
    assert {"py.typed", "_native.pyi"} <= {
        file.name for file in Path(catmouse.__file__).parent.iterdir()
    }


def test_the_notebook_runs():
    notebook = "examples/heuristics.ipynb"
    subprocess.run([Path(sys.executable).with_name("jupyter-execute"), notebook], check=True)
