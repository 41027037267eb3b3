"""What every command shares: the version, and streams that are missing, closed or full."""

import errno
import io
import os
import re
import subprocess
import sys

import pytest

from breakout.cli import main
from tests.formats.files import write

BREAKOUT = [sys.executable, "-m", "breakout"]


class FullDisk(io.StringIO):
    def write(self, text):
        raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture(autouse=True)
def level(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "a.txt", "RR")


def test_the_version(capsys):
    with pytest.raises(SystemExit) as caught:
        main(["--version"])
    assert caught.value.code == 0
    assert re.fullmatch(r"breakout \d+\.\d+\.\d+\n", capsys.readouterr().out)


@pytest.mark.parametrize("command", ["check a.txt", "check --json a.txt", "show a.txt", "--help"])
def test_a_full_stdout_gets_one_line(capsys, monkeypatch, command):
    monkeypatch.setattr(sys, "stdout", FullDisk())
    assert main(command.split()) == 1
    assert capsys.readouterr().err == "breakout: cannot write the output: No space left on device\n"


def test_a_full_stderr_does_not_stop_the_work(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", FullDisk())
    write(tmp_path, "warned.csv", "My title\nR,R")
    assert main(["convert", "warned.csv", "out"]) == 0
    assert (tmp_path / "out/warned.toml").exists()


@pytest.mark.parametrize("command", ["check a.txt", "show a.txt"])
def test_a_closed_pipe_ends_a_command_in_silence(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*BREAKOUT, *command.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_commands_work_with_no_console(tmp_path, monkeypatch):
    for name in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)
    assert main(["convert", "a.txt", "out"]) == 0
    assert main(["check", "nowhere"]) == 1
    assert (tmp_path / "out/a.toml").exists()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        stream.close()


@pytest.mark.posix("a shell that closes descriptors")
def test_no_file_takes_the_number_of_a_closed_stream():
    code = (
        "import os, breakout.cli; breakout.cli.main(['check', 'a.txt']);"
        "raise SystemExit(os.open('a.txt', os.O_RDONLY) <= 2)"
    )
    shell = ["sh", "-c", '"$0" -c "$1" <&- >&- 2>&-', sys.executable, code]
    assert subprocess.run(shell).returncode == 0
