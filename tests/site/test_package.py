"""The package works in a clean environment, away from the checkout."""

import os
import subprocess
import sys

import pytest

from tests.conftest import copy_project, make_monsters_friendlier
from tests.server import free_port
from tests.site.test_build import wait_for


def run(*command, **options):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    folder = tmp_path_factory.mktemp("environment")
    run(sys.executable, "-m", "venv", folder)
    return folder / "bin"


def from_a_wheel(project):
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", project.parent, project)
    return next(project.parent.glob("mettle_rules-*.whl"))


def from_git(project):
    run("git", "init", cwd=project)
    run("git", "add", "-A", cwd=project)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "test", cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_copy_rolls_builds_and_serves_and_gives_way_to_a_checkout(environment, tmp_path, site, source):
    (tmp_path / "project").mkdir()
    package = source(copy_project(tmp_path / "project"))
    run(environment / "pip", "uninstall", "--yes", "mettle-rules")
    run(environment / "pip", "install", "--no-compile", package)
    mettle, away = environment / "mettle", {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}
    assert run(mettle, "roll", "menace.npc", "morale=7", "menace=15", "--dice", "4,4", **away).startswith("They cower")
    run(mettle, "build", "public", **away)

    def names(root):
        return sorted(str(file.relative_to(root)) for file in root.rglob("*"))

    assert names(tmp_path / "public") == names(site)
    make_monsters_friendlier(tmp_path / "project")
    run(mettle, "build", "../public", **away | {"cwd": tmp_path / "project"})
    assert "9–10" in (tmp_path / "public/bx/reaction/index.html").read_text()
    port = free_port()
    with subprocess.Popen([mettle, "serve", "--port", str(port)], stderr=subprocess.DEVNULL, **away) as server:
        try:
            assert "<mettle-roller" in wait_for(f"http://127.0.0.1:{port}/", "What is happening?")
        finally:
            server.terminate()
