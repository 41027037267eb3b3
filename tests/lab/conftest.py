import sys

import pytest


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    """Running a student's file adds its folder."""
    monkeypatch.setattr(sys, "path", sys.path.copy())
