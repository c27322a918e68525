"""One import graph gives a day's cache key, its listing and its archive."""

import zipfile

import pytest

from builder import cache, imports
from builder.paths import PACKAGE
from builder.runtime import Runtime
from pasoapaso.catalog import find

FILES = {
    "__init__.py": "",
    "cli.py": "",
    "bits.py": "",
    "late.py": "",
    "y2019/__init__.py": "",
    "y2019/intcode.py": "def run():\n    import pasoapaso.late as later\n",
    "y2019/day02/__init__.py": "",
    "y2019/day02/puzzle.toml": "",
    "y2019/day02/solution.py": (
        "from pasoapaso import (\n    nothing,\n    bits as b,\n)\n"
        "from pasoapaso.y2019.intcode import run\n"
    ),
    "y2019/day03/solution.py": "",
}
UNUSED = {"cli.py", "y2019/day03/solution.py"}


def forget():
    for function in *vars(imports).values(), cache.day_digest:
        if hasattr(function, "cache_clear"):
            function.cache_clear()


@pytest.fixture
def package(tmp_path, monkeypatch):
    root = tmp_path / "pasoapaso"
    for name, text in FILES.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text)
    cache.shared_digest()
    monkeypatch.setattr(imports, "PACKAGE", root)
    monkeypatch.setitem(imports.ROOTS, "pasoapaso", tmp_path)
    forget()
    yield root
    forget()


@pytest.mark.parametrize("name", FILES)
def test_a_days_key_changes_with_what_it_imports_and_no_more(package, name):
    before = cache.day_digest(2019, 2)
    (package / name).write_text(FILES[name] + "# Edited.\n")
    forget()
    assert (cache.day_digest(2019, 2) == before) == (name in UNUSED)


def test_rendering_does_not_depend_on_the_command():
    rendering = imports.needed([cache.SITE / "builder" / "directives.py"])
    assert PACKAGE / "runner.py" in rendering
    assert PACKAGE / "cli.py" not in rendering


def test_the_core_has_no_day_and_a_day_has_no_other():
    paths = Runtime([find(2020, 11)]).paths
    core, day = (
        set(zipfile.ZipFile(paths[name]).namelist())
        for name in ("core", "2020/11")
    )
    assert not [name for name in core if "/y20" in name or "cli" in name]
    assert all("day11" in name for name in day if "/day" in name)
    assert "pasoapaso/bits.pyc" in core | day and not core & day
