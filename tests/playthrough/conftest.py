from tests.storage.conftest import store, warned

__all__ = ["store", "warned"]
