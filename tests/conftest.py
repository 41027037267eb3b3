import os
import site
import sys
from contextlib import suppress

import pytest

from breakout.language import ENGLISH, speak

# The table in test_hit_side.py needs nothing but the package and pytest.
with suppress(ImportError):
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")

USER_FOLDERS = {
    "HOME": "",
    "USERPROFILE": "",
    "XDG_DATA_HOME": "data",
    "XDG_CONFIG_HOME": "config",
    "XDG_CACHE_HOME": "cache",
    "APPDATA": "roaming",
    "LOCALAPPDATA": "local",
    # On Windows platformdirs asks the system, and heeds only these.
    "WIN_PD_OVERRIDE_APPDATA": "roaming",
    "WIN_PD_OVERRIDE_LOCAL_APPDATA": "local",
}


def move_user_folders(monkeypatch, home):
    for name, folder in USER_FOLDERS.items():
        monkeypatch.setenv(name, str(home / folder))


@pytest.fixture(autouse=True, scope="session")
def stand_in_user(tmp_path_factory):
    """No test, nor any program that one starts, may touch the folders of whoever runs it."""
    with pytest.MonkeyPatch.context() as monkeypatch:
        monkeypatch.setenv("PYTHONUSERBASE", site.getuserbase())
        monkeypatch.delenv("BREAKOUT_HOME", raising=False)
        monkeypatch.setenv("LANGUAGE", ENGLISH)
        move_user_folders(monkeypatch, tmp_path_factory.mktemp("user"))
        yield


@pytest.fixture
def user_home(tmp_path, monkeypatch):
    """An empty home of this test's own, with the user's folders of every system inside it."""
    move_user_folders(monkeypatch, tmp_path)
    return tmp_path


@pytest.fixture(autouse=True)
def breakout_home(tmp_path_factory, monkeypatch):
    """Each test starts with no saves, scores or settings."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BREAKOUT_HOME", str(home))
    return home


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    speak(ENGLISH)


def pytest_runtest_setup(item):
    for mark in item.iter_markers("posix"):
        if os.name != "posix":
            pytest.skip(f"needs POSIX: {mark.args[0]}")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    """On Linux CI installs everything, so there a skipped test means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI") and sys.platform == "linux":
        report.outcome = "failed"
        report.longrepr = f"Skipped, which CI does not allow: {report.longrepr}"
    return report
