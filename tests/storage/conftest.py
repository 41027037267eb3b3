import pytest

from breakout.storage.store import Store


@pytest.fixture
def warned():
    return []


@pytest.fixture
def store(breakout_home, warned):
    store = Store(warned.append)
    yield store
    store.flush()
