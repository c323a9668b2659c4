import shutil
import subprocess
import sys
from pathlib import Path

import pytest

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


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return mkdocs_build(ROOT, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def edited_site(tmp_path_factory):
    """Built from a copy of the project with one table changed."""
    project = copy_project(tmp_path_factory.mktemp("edition"))
    make_monsters_friendlier(project)
    return mkdocs_build(project, project / "site")
