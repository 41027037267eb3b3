"""What differs by system. Each test runs on all of them, by posing as Windows where it must."""

import errno
import os
import threading
from pathlib import Path

import platformdirs
import pytest

from breakout import load_levels, system
from breakout.cli import main
from breakout.storage.disk import Disk
from breakout.storage.documents import DamagedError
from breakout.storage.files import write_atomically
from tests.formats.files import write


@pytest.fixture
def windows(monkeypatch):
    monkeypatch.setattr(system, "WINDOWS", True)


@pytest.fixture
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr(system, "sleep", pauses.append)
    return pauses


@pytest.fixture
def refuse(monkeypatch, windows, pauses):
    """Makes a method of Path fail some times, as it does while another program has the file."""

    def refuse(method, times):
        real, refusals = getattr(Path, method), iter(range(times))

        def in_use(*arguments, **options):
            if next(refusals, None) is not None:
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(*arguments, **options)

        monkeypatch.setattr(Path, method, in_use)

    return refuse


def test_a_save_outlasts_a_program_that_really_has_the_file_open(tmp_path):
    path = write(tmp_path, "save", "old")
    with path.open("rb") as file:
        closing = threading.Timer(0.2, file.close)
        closing.start()
        write_atomically(path, b"new")
        closing.join()
    assert path.read_bytes() == b"new"


def test_reading_replacing_and_deleting_all_wait_for_a_file_in_use(tmp_path, refuse):
    disk, path = Disk(pytest.fail), write(tmp_path, "a.txt", "R")
    refuse("replace", 5)
    assert disk.write(path, b"RR", Path.read_bytes)
    refuse("open", 5)
    assert disk.load(path, Path.read_bytes) == b"RR"
    refuse("open", 5)
    assert load_levels(path)[0].bricks == 2
    refuse("unlink", 5)
    disk.remove(path)
    assert list(tmp_path.iterdir()) == []


def test_a_damaged_file_in_use_is_still_set_aside(tmp_path, refuse):
    def read(path):
        raise DamagedError("rubbish")

    refuse("rename", 5)
    Disk(lambda message: None).load(write(tmp_path, "save", "?"), read)
    assert [path.name for path in tmp_path.iterdir()] == ["save.damaged-1"]


def test_a_file_that_stays_in_use_is_kept_and_holds_the_game_up_only_once(tmp_path, refuse, pauses):
    path = write(tmp_path, "save", "old")
    refuse("replace", 1000)
    for _ in range(3):
        with pytest.raises(PermissionError):
            write_atomically(path, b"new")
    assert sum(pauses) == pytest.approx(2, abs=0.1)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


@pytest.mark.usefixtures("windows")
def test_wildcards_are_expanded_on_windows(user_home, monkeypatch, capsys):
    monkeypatch.chdir(user_home)
    for name in ("[a] 1.txt", "[a] 2.txt", "a 3.txt"):
        write(user_home, name, "R")
    assert main(["check", "[a]*.txt", "--legend", "*=wall"]) == 0
    assert "2 files" in capsys.readouterr().out
    assert main(["check", "~/a ?.txt"]) == 0
    assert main(["check", "*.csv"]) == 1
    assert capsys.readouterr().err.startswith("*.csv:1:1")


@pytest.mark.usefixtures("windows")
def test_windows_gets_no_more_workers_than_it_can_wait_for(monkeypatch):
    monkeypatch.setattr(os, "cpu_count", lambda: 128)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(128), raising=False)
    assert system.most_workers() == 61


@pytest.mark.usefixtures("windows")
def test_a_command_for_windows_has_double_quotes():
    assert system.command_line(["play", "C:\\a.txt", "my set"]) == 'play C:\\a.txt "my set"'


def test_tests_cannot_reach_the_users_real_folders(tmp_path_factory):
    folders = [Path.home(), platformdirs.user_data_path(), platformdirs.user_config_path()]
    scratch = tmp_path_factory.getbasetemp()
    assert [folder for folder in folders if scratch not in folder.parents] == []
