import pytest

from catmouse import hunt


@pytest.fixture
def standard():
    """The hunt's standard example, whose best plan takes 4 moves."""
    return hunt.Game(size=(12, 12), cats=[(6, 2)], mice=[(1, 7)], cheeses=[(1, 9), (6, 9), (10, 6)])
