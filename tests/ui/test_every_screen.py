"""A walk through every screen: in three shapes of window, with long names, in each language."""

import pkgutil
import re
from importlib import import_module
from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pytest

from tests.ui.desktop import skip_without_arcade

skip_without_arcade()

import breakout.ui
from breakout.game.attacks import ATTACKS
from breakout.game.guards import GUARDS
from breakout.language import languages, read_catalogue, speak, tr
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.languages import has_font
from breakout.ui.screen import Screen
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button, Choice
from breakout.ui.widgets.focus import find_again, in_view, reveal, scrolls_around
from breakout.ui.widgets.text_field import TextField
from tests.ui.driving import click, point, press, scroll, tap
from tests.ui.tour import LONG, STOPS, Tour

SIZES = (800, 600), (1280, 720), (480, 720)
WAYS = ("up", "down", "left", "right")
BASES = {"CourtScreen", "BackOnPause", "PauseMenu", "EndMenu"}
SHOW_FILES_OR_CODE = (
    "import",
    "open-a-file",
    "details",
    "notice",
    "lab",
    "student",
    "course",
    "small-game",
)
STAY_AS_THEY_ARE = " ".join(
    ("Ins Del Start UTC hit_side Grace Linus Tim Player Storm", LONG, *ATTACKS, *GUARDS)
)
"""Keys, people, and words that are typed into a level."""


class Written(NamedTuple):
    words: str
    pixels: int
    box: Box
    clip: Box


@pytest.fixture
def walk(window, monkeypatch):
    """Yields the name of each state of a stop, once for each size of window."""
    window.app.settings.reduced_motion = True
    # What is drawn is recorded, and so need not be painted.
    monkeypatch.setattr("breakout.ui.scenery.SceneryPainter.order", lambda *arguments: None)
    for name in ("draw", "wait"):
        monkeypatch.setattr(window.app.backdrop, name, lambda *arguments, **options: None)
    monkeypatch.setattr("breakout.ui.level_picture.LevelPicture.paint", lambda picture: None)
    monkeypatch.setattr("breakout.ui.lab.diagram.Diagram._draw_side_map", lambda *arguments: None)
    monkeypatch.setattr(window.stage, "_put", lambda *arguments: None)

    monkeypatch.setattr("breakout.ui.screens.set_list.installed_lbreakout_sets", list)

    def states(stop):
        for state in getattr(Tour(window), stop)():
            for size in SIZES:
                monkeypatch.setattr(window, "get_framebuffer_size", lambda size=size: size)
                yield f"{state} at {size}"

    return states


def written(window):
    """The lines of text in a frame, less those that a card or a notice hides."""
    lines, canvas = [], window.stage

    def write(words, at, size, *style, **options):
        box = Canvas.text(canvas, words, at, size, *style, **options)
        if words.strip() and canvas.opacity and box.within(canvas.clip).height:
            lines.append(Written(words, canvas.pixels(size), box, canvas.clip))
        return box

    def fill(box, color, *style, **options):
        is_card = color is Tone.GROUND and not style and box.height > 150
        if is_card or (window.app.notices.showing and color is Tone.RAISED and box.y < 70):
            lines[:] = [line for line in lines if not overlap(line.box, box)]

    with patch.object(canvas, "text", write), patch.object(canvas, "fill", fill):
        window.on_update(0)
        window.on_draw()
    return lines


def overlap(one, other):
    return min(one.within(other)[2:]) > 1


def faults_of_text(window, lines):
    bounds = window.stage.bounds
    fields = [each.box for each in window.top.widgets.controls if isinstance(each, TextField)]
    assert lines
    for words, pixels, box, clip in lines:
        if pixels < 12:
            yield f"{words!r} is {pixels} pixels high"
        # Only the top or the foot of a scroll may cut a line, and only a name may be cut short.
        seen = box.within(clip.grown(1))
        if seen.width < box.width - 0.01 or (clip == bounds and seen.height < box.height - 0.01):
            yield f"{words!r} is clipped"
        is_typed = any(field.contains(*box.center) for field in fields)
        if words[1:].endswith("…") and not (is_typed or "Zq" in words or "WW" in words):
            yield f"{words!r} is cut short"
    for one, other in combinations(lines, 2):
        if overlap(one.box.within(one.clip), other.box.within(other.clip)):
            yield f"{one.words!r} overlaps {other.words!r}"
    for control in window.top.widgets.controls:
        for part in control.walk() if isinstance(control, Button) else ():
            if (
                part.box.width
                and part.box.within(control.box.grown(1)).width < part.box.width - 0.01
            ):
                yield f"{control.label!r} spills out of its button"


def is_whole(control):
    """Whether what has the focus can be seen from top to bottom."""
    box = control.focus_box
    if box is None:
        return in_view(control, control.box).height > 0
    return in_view(control, box).within(control.canvas.bounds).height > box.height - 1


def faults_of_reach(window, step, has_shortcut):
    """`step` presses a direction. A control counts as reached by its own shortcut too."""
    tree = window.top.widgets
    tree.focus(None)
    tree.lay_out()
    if not tree.focused:
        return
    wanted = {each.path: each for each in tree.controls if not has_shortcut(each.shortcut)}
    reached, waiting = set(), []
    while True:
        if (control := tree.focused).path not in reached:
            reached.add(control.path)
            if not is_whole(control):
                yield f"{describe(control)} has the focus out of view"
            ways = WAYS[:2] if isinstance(control, Choice) else WAYS
            waiting += [(control, way) for way in reversed(ways)]
            waiting.sort(key=lambda each: isinstance(each[0], Button))  # The others are slow.
        if not waiting or reached >= wanted.keys():
            break
        start, way = waiting.pop()
        start = tree.focused = find_again(start, tree.controls)
        reveal(start)
        for _ in range(250):  # A list or a board is gone through to its end.
            before = dict(tree.offsets)
            step(window, way)
            if tree.focused.path != start.path or (before == tree.offsets and not tree.is_stale):
                break
        if tree.is_stale:
            tree.lay_out()
    still_there = {control.path for control in tree.controls}
    for path in wanted.keys() & still_there - reached:
        yield f"{describe(wanted[path])} cannot be reached"


def faults_of_pointing(window):
    tree = window.top.widgets
    tree.lay_out()
    for path in [control.path for control in tree.controls]:
        control = next(each for each in tree.controls if each.path == path)
        for around in reversed([*scrolls_around(control)]):
            for _ in range(30):
                box, view = control.box, around.box
                if view.y <= box.center[1] <= view.bottom:
                    break
                scroll(window, *around.bar.center, 1 if box.y < view.y else -1)
                tree.lay_out()
                control = next(each for each in tree.controls if each.path == path)
        if control.keeps_focus or tree.focused.keeps_focus:
            with patch.object(type(control), "on_mouse_press"):
                click(window, *in_view(control, control.box).center)
        else:
            point(window, *in_view(control, control.box).center)
        if tree.focused.path != path:
            yield f"the mouse cannot reach {describe(control)}"


def describe(control):
    return getattr(control, "label", "") or control.hint or type(control).__name__


def faults_of_devices(window):
    window.on_update(2)  # A menu over a game ignores the first presses.
    tree, before = window.top.widgets, window.top.widgets.focused
    yield from faults_of_reach(window, lambda w, way: tap(w, way.upper()), lambda s: s and s.keys)
    yield from faults_of_reach(window, press, lambda shortcut: shortcut and shortcut.button)
    tap(window, "LSHIFT")
    yield from faults_of_pointing(window)
    tree.focus(before)


@pytest.mark.parametrize("stop", STOPS)
def test_all_text_can_be_read_and_each_device_reaches_every_control(window, walk, stop):
    faults = []
    for state in walk(stop):
        faults += [f"{state}: {fault}" for fault in faults_of_text(window, written(window))]
        if not window.top.hides_pointer:
            faults += [f"{state}: {fault}" for fault in faults_of_devices(window)]
    assert not faults, "\n".join(faults)


def screens_that_exist():
    for module in pkgutil.walk_packages(breakout.ui.__path__, "breakout.ui."):
        import_module(module.name)

    def kinds(base):
        return {kind for each in base.__subclasses__() for kind in (each, *kinds(each))}

    return {kind.__name__ for kind in kinds(Screen) if kind.__module__.startswith("breakout")}


def latin_words(text):
    """But for colours, paths, and what is left of a long name."""
    prose = re.sub(r"\S*([#/\\]|\.toml|WW)\S*|[A-Za-z]+…", "", text)
    return set(re.findall("[A-Za-z]{3,}", prose))


@pytest.mark.parametrize("code", languages()[1:])
def test_every_screen_can_be_read_in_each_language(window, walk, code):
    if not has_font(code):
        pytest.skip(f"it needs a font for {code}")
    speak(code)
    translated = " ".join(str(each.string) for each in read_catalogue(code) if each.id)
    # Only a language with a script of its own shows which words were left out.
    finds_english = not re.search("[A-Za-z]", tr("Settings"))
    expected = latin_words(f"{translated} {STAY_AS_THEY_ARE}")
    faults, seen = [], set()
    for state in (state for stop in STOPS for state in walk(stop)):
        seen.add(type(window.top).__name__)
        lines = written(window)
        faults += [f"{state}: {fault}" for fault in faults_of_text(window, lines)]
        if finds_english and not state.startswith(SHOW_FILES_OR_CODE):
            hints = (control.hint for control in window.top.widgets.controls)
            for words in (window.top.caption, *hints, *(line.words for line in lines)):
                if latin_words(words) - expected:
                    faults.append(f"{state}: {words!r} is not translated")
    assert not faults, "\n".join(faults)
    assert screens_that_exist() - seen == BASES, "open each new screen in tests/ui/tour.py"
