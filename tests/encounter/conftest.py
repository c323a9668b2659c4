import pytest

from tests.player import Player

collect_ignore = ["dread"]  # it can be imported only once it is a system


@pytest.fixture
def gm():
    return Player()
