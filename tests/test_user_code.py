import sys

import pytest

from breakout.user_code import UserCodeError, load_function


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path.copy())

    def load(source):
        path = tmp_path / "mine.py"
        path.write_bytes(source if isinstance(source, bytes) else source.encode())
        return load_function(path.relative_to(tmp_path), "f")

    return load


@pytest.mark.parametrize(
    ("source", "message", "code"),
    [
        ("def f(x)\n  pass", "mine.py:1: SyntaxError: expected ':'", "def f(x)"),
        ("x = 1\r\nimport nope", "mine.py:2: ModuleNotFoundError", "import nope"),
        ("def g():\n  1 / 0\ndef f(x):\n  g()", "mine.py:2: ZeroDivisionError", "1 / 0"),
        ("import json\ndef f(x):\n  json.loads('')", "mine.py:3: JSONDec", "json.loads('')"),
        ("def f(x):\n  f(x)", "mine.py:2: RecursionError", "f(x)"),
        ("raise SystemExit", "mine.py:1: SystemExit", "raise SystemExit"),
        ("def f(): pass", "mine.py: TypeError: f() takes 0 positional arguments", ""),
        ("f = 3", "mine.py: it has no function named f", ""),
        ("def f(x): pass".encode("utf-16"), "mine.py", ""),
    ],
)
def test_an_error_names_its_line(load, source, message, code):
    with pytest.raises(UserCodeError) as raised:
        load(source)(1)
    assert str(raised.value).startswith(message)
    assert raised.value.code == code


def test_it_runs_like_an_import_and_afresh_each_time(load, tmp_path):
    (tmp_path / "beside_mine.py").write_text("TEN = 10")
    source = """\ufefffrom dataclasses import dataclass
from beside_mine import TEN
@dataclass
class Held:
    x: "int"
def f(x): return Held(x).x + TEN + {}
assert __name__ != "__main__"
"""
    assert [load(source.format(more))(1) for more in (1, 2)] == [12, 13]


@pytest.mark.parametrize(("name", "message"), [("gone.py", "no such file"), (".", "not a file")])
def test_what_cannot_be_read(tmp_path, name, message):
    with pytest.raises(UserCodeError, match=message):
        load_function(tmp_path / name, "f")
