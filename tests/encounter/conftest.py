import pytest

from tests.player import Player


@pytest.fixture
def gm():
    return Player()
