"""Runs the fenced examples of a page."""

import doctest
import re
import shutil
from contextlib import chdir
from pathlib import Path
from textwrap import dedent
from unittest.mock import patch

from breakout.art.bricks import MARKS
from breakout.art.powerups import SYMBOLS
from breakout.game.kinds import KINDS
from breakout.game.powerups import POWER_UPS

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    """Each fenced block of a language, with the number of the line before its first."""
    text = page.read_text(encoding="utf-8")
    fences = re.finditer(rf"^ *```{language}\n(.*?)^ *```", text, re.MULTILINE | re.DOTALL)
    return [(text.count("\n", 0, fence.start(1)), dedent(fence[1])) for fence in fences]


def is_quoted_from_source(code):
    def flat(text):
        return "\n".join(line.strip() for line in text.strip().splitlines())

    sources = (path.read_text(encoding="utf-8") for path in (ROOT / "breakout").rglob("*.py"))
    is_definition = code.startswith(("def ", "class ", "@"))
    return is_definition and any(flat(code) in flat(source) for source in sources)


def run_python(page, folder):
    """A page's blocks run in order and share their names, in a folder that has `levels/`."""
    shutil.copytree(ROOT / "levels", folder / "levels")
    names = {"__name__": "__main__"}
    # Some examples add rows.
    with (
        chdir(folder),
        patch.dict(KINDS),
        patch.dict(MARKS),
        patch.dict(POWER_UPS),
        patch.dict(SYMBOLS),
    ):
        for line, code in blocks(page, "python"):
            if code.startswith(">>>"):
                session = doctest.DocTestParser().get_doctest(
                    code, names, page.name, str(page), line
                )
                assert doctest.DocTestRunner().run(session, clear_globs=False).failed == 0
                names = session.globs
            elif not (is_quoted_from_source(code) or "breakout.ui" in code):  # tests/ui runs that.
                exec(compile("\n" * line + code, page, "exec"), names)
