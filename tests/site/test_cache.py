import os
import subprocess
import sys
import time

from macros.build.cache import cached, fingerprint
from tests.conftest import ROOT


def test_a_new_version_clears_out_only_its_own_kind_that_lay_unused_for_a_day(tmp_path, monkeypatch):
    monkeypatch.setenv("METTLE_CACHE", str(tmp_path))

    def use(name, version):
        return cached(name, fingerprint(version), lambda folder: (folder / "made").touch())

    stale, recent, used_again = (use("handout", version) for version in "abc")
    other_kind, stranger = use("handout-bx", "a"), tmp_path / "handout-notes"
    stranger.mkdir()
    for folder, hours in [(stale, 25), (recent, 23), (used_again, 999), (other_kind, 999), (stranger, 999)]:
        os.utime(folder, (time.time() - hours * 3600,) * 2)
    use("handout", "c")
    new = use("handout", "d")
    assert set(tmp_path.iterdir()) == {recent, used_again, other_kind, stranger, new}
    assert (used_again / "made").exists()


def test_the_draft_of_a_build_that_was_killed_goes_after_a_day(tmp_path, monkeypatch):
    monkeypatch.setenv("METTLE_CACHE", str(tmp_path))
    killed = "import os; from macros.build.cache import cached; cached('deck', 'a' * 16, lambda _: os._exit(1))"
    subprocess.run([sys.executable, "-c", killed], cwd=ROOT)
    (draft,) = tmp_path.iterdir()
    first = cached("search", fingerprint("a"), lambda _: None)
    assert draft.exists()
    os.utime(draft, (time.time() - 25 * 3600,) * 2)
    second = cached("search", fingerprint("b"), lambda _: None)
    assert set(tmp_path.iterdir()) == {first, second}
