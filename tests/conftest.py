import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

ROOT = Path(__file__).parent.parent


def mkdocs_build(project, site):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site]
    run = subprocess.run(command, cwd=project, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return site


def copy_project(target):
    for folder in ("rules", "macros", "docs"):
        shutil.copytree(ROOT / folder, target / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("mkdocs.yml", "package-lock.json", "pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, target)
    return target


def make_monsters_friendlier(project):
    """Moves the B/X reaction table's last row down to 11."""
    file = project / "rules/bx/reaction.py"
    file.write_text(file.read_text().replace("(9, 11, ", "(9, 10, ").replace("(12, OPEN, ", "(11, OPEN, "))


def built_once(tmp_path_factory, name, build):
    """One build for the whole run, however many processes share it. It appears whole or not at all."""
    base = tmp_path_factory.getbasetemp()
    folder = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name
    with FileLock(f"{folder}.lock"):
        if not folder.exists():
            build(tmp_path_factory.mktemp("draft")).rename(folder)
    return folder


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built_once(tmp_path_factory, "site", lambda draft: mkdocs_build(ROOT, draft))


@pytest.fixture(scope="session")
def edited_site(tmp_path_factory):
    """Built from a copy of the project with one table changed."""

    def build(draft):
        make_monsters_friendlier(copy_project(draft))
        return mkdocs_build(draft, draft / "site")

    return built_once(tmp_path_factory, "edited-site", build)
