"""`play --watch` on a folder."""

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

from breakout.ui.play.screen import PlayScreen
from breakout.ui.watch import Watcher
from tests.ui.driving import play


class Reopened(Exception):  # noqa: N818
    pass


@pytest.mark.posix("symbolic links")
def test_a_dangling_link_does_not_hide_a_change_to_another_file(window, tmp_path):
    def reopen():
        raise Reopened

    (tmp_path / "level.txt").write_text("RRR")
    (tmp_path / "gone.txt").symlink_to(tmp_path / "nowhere")
    window.app.screens.push_over(None, PlayScreen(window.app, play(window).playthrough))
    watcher = Watcher(window.app, tmp_path, reopen, print)
    watcher.poll()
    (tmp_path / "level.txt").write_text("RRRR")
    watcher.poll()
    with pytest.raises(Reopened):
        watcher.poll()
