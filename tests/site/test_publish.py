"""`mettle build` replaces only what it built."""

import json
import shutil

import pytest

from macros.build.publish import check_folder, publish
from macros.cli import main


def tree(folder):
    return {str(path.relative_to(folder)): path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture
def earlier(edited_site, tmp_path):
    return shutil.copytree(edited_site, tmp_path / "public")


def test_a_first_build_goes_beside_a_repositorys_own_files(site, tmp_path):
    (tmp_path / ".git/refs").mkdir(parents=True)
    for name in ("CNAME", "README.md", ".nojekyll"):
        (tmp_path / name).write_text("mine")
    mine = tree(tmp_path)
    assert main(["build", str(tmp_path)]) == 0
    assert tree(tmp_path).keys() == tree(site).keys() | mine.keys()
    assert mine.items() <= tree(tmp_path).items()


@pytest.mark.parametrize("stranger", ["notes.txt", "index.html", "build.json"])
def test_a_first_build_keeps_out_of_a_folder_that_is_for_something_else(tmp_path, stranger):
    (tmp_path / stranger).write_text("mine")
    with pytest.raises(SystemExit, match=f"holds {stranger}, which Mettle did not build"):
        main(["build", str(tmp_path)])
    assert tree(tmp_path) == {stranger: b"mine"}


def test_a_later_build_leaves_files_links_and_empty_folders_that_are_not_its_own(site, edited_site, earlier, tmp_path):
    for name in ("CNAME", "assets/.DS_Store", "bx/notes.txt"):
        (earlier / name).write_text("mine")
    for name in ("maps", "engine/spare"):
        (earlier / name).mkdir()
    (earlier / "latest").symlink_to(tmp_path / "nowhere")
    (earlier / "assets/basic").symlink_to(earlier / "bx")
    mine = {path: content for path, content in tree(earlier).items() if not (edited_site / path).exists()}
    check_folder(earlier)
    publish(site, earlier)
    assert len(mine) == 7
    assert tree(earlier) == tree(site) | mine


@pytest.mark.parametrize("change", ["edit", "link a file", "link a folder"])
def test_nothing_changes_if_something_of_the_users_is_in_the_way(site, earlier, tmp_path, change):
    path = earlier / ("bx" if change == "link a folder" else "index.html")
    if change == "edit":
        path.write_text("mine")
    else:
        path.symlink_to(path.rename(tmp_path / "moved"))
    before = tree(tmp_path)
    with pytest.raises(SystemExit, match=f"would replace {path}, which Mettle did not build"):
        publish(site, earlier)
    assert tree(tmp_path) == before


def test_a_listing_cannot_name_a_file_outside_its_folder(site, earlier, tmp_path):
    listing = json.loads((earlier / "build.json").read_text())
    listing["files"]["../index.html"] = listing["files"]["index.html"]
    (earlier / "build.json").write_text(json.dumps(listing))
    shutil.copy(earlier / "index.html", tmp_path)
    publish(site, earlier)
    assert (tmp_path / "index.html").exists()


def test_a_build_that_was_cut_off_can_be_run_again(site, edited_site, earlier, tmp_path):
    broken = shutil.copytree(site, tmp_path / "draft")
    (broken / "index.html").unlink()
    with pytest.raises(FileNotFoundError):
        publish(broken, earlier)
    publish(edited_site, earlier)
    assert tree(earlier) == tree(edited_site)
