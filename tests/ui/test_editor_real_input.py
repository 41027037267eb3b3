"""The installed editor, worked with real keys and clicks."""

from breakout import load_levels
from tests.ui.desktop import wait_until

CENTER = 640, 360


def test_paint_undo_test_play_crash_and_save(launch, tmp_path, breakout_home):
    path = tmp_path / "new.toml"
    app = launch("edit", path)
    app.wait_for_title("Editing new.toml")
    app.click(*CENTER)
    app.wait_for_title("Editing new.toml (unsaved)")
    app.press("ctrl+s")
    app.wait_for_title("Editing new.toml")
    [level] = load_levels(path)
    assert [brick.kind for _, brick in level.filled()] == ["plain"]

    app.click(640, 200)
    app.wait_for_title("Editing new.toml (unsaved)")
    app.press("ctrl+z")
    app.wait_for_title("Editing new.toml")
    app.press("t")
    wait_until(lambda: "Editing" not in app.title(), "the test play")
    app.press("space", "Escape")
    app.wait_for_title("Editing new.toml")

    # One jump of the pointer, from the left of the grid to its right.
    drafts = breakout_home / "drafts"
    wait_until(lambda: not list(drafts.glob("*.toml")), "the undone work's draft to go")
    app.point(305, 110)
    app.xdotool("mousedown", 1, "mousemove_relative", 700, 0, "mouseup", 1)
    wait_until(lambda: list(drafts.glob("*.toml")), "a draft")
    app.process.kill()
    app.wait_for_exit()
    assert load_levels(path) == [level]

    app = launch("edit", path)
    app.wait_for_title("Question")
    app.press("Return")
    app.wait_for_title("Editing new.toml (unsaved)")
    app.press("ctrl+s", "Escape")
    assert app.wait_for_exit() == 0
    assert load_levels(path)[0].bricks == 1 + level.columns
    assert not list(drafts.iterdir())
