"""Each way of installing gives a package that works outside the checkout.

Nothing is downloaded: the development environment's hatchling does the build.
"""

import json
import os
import shutil
import subprocess
import sys
import venv

import pytest

from pasoapaso import __version__, puzzles
from support.cases import ROOT

ENV = {
    name: value
    for name, value in os.environ.items()
    if not name.startswith(("PYTHON", "PIP_", "GIT_"))
} | {"PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
PIP = [sys.executable, "-m", "pip"]
BUILD = ["--no-build-isolation", "--no-cache-dir"]
ROOM = "LLL\nLLL\nLLL\n"
PROBE = f"""
import json
from importlib import metadata, resources
import pasoapaso

[plugin] = metadata.entry_points(group="adventofcode.user")
print(json.dumps({{
    "file": pasoapaso.__file__,
    "version": metadata.version("pasoapaso"),
    "requires": metadata.requires("pasoapaso"),
    "typed": (resources.files("pasoapaso") / "py.typed").is_file(),
    "days": [puzzle.slug for puzzle in pasoapaso.puzzles()],
    "plugin": plugin.load()(year=2020, day=11, data={ROOM!r}),
}}))
"""


def run(*command, cwd, text=None):
    done = subprocess.run(
        command, cwd=cwd, env=ENV, input=text, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def folder(source):
    return "."


def wheel(source):
    run(*PIP, "wheel", *BUILD, ".", cwd=source)
    [built] = source.glob("pasoapaso-*-py3-none-any.whl")
    return built


def git_url(source):
    git = "git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid"
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-gpg-sign", "-m", "Snapshot", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize(
    "requirement",
    [
        folder,
        *(
            pytest.param(way, marks=pytest.mark.slow)
            for way in (wheel, git_url)
        ),
    ],
)
def test_the_installed_package_works_on_its_own(requirement, tmp_path):
    source, home = tmp_path / "source", tmp_path / "environment"
    caches = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "pysrc", source / "pysrc", ignore=caches)
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, source)
    venv.create(home, symlinks=True)
    install = "install", *BUILD, "--no-compile", "--ignore-installed"
    run(*PIP, *install, "--prefix", home, requirement(source), cwd=source)
    shutil.rmtree(source)

    python, command = home / "bin/python", home / "bin/pasoapaso"
    found = json.loads(run(python, "-c", PROBE, cwd=tmp_path))
    assert found.pop("file").startswith(str(home))
    assert found == {
        "version": __version__,
        "requires": None,
        "typed": True,
        "days": [puzzle.slug for puzzle in puzzles()],
        "plugin": [4, 4],
    }
    printed = run(python, command, "2020", "11", cwd=tmp_path, text=ROOM)
    assert printed == "Parte 1: 4\nParte 2: 4\n"
