"""Stands in for a system with other fonts."""

from contextlib import contextmanager
from unittest.mock import patch

import pytest

from breakout.art import fonts

needs_chinese = pytest.mark.skipif(not fonts.can_show("长"), reason="it needs fonts-noto-cjk")


@contextmanager
def only_fonts_in(folder):
    def forget():
        fonts._system_fonts.cache_clear()
        fonts._family_for.cache_clear()
        fonts._found.clear()
        fonts._scripts_in_no_font.clear()

    forget()
    try:
        with patch.object(fonts, "font_folders", lambda: [folder]):
            yield
    finally:
        forget()
