"""All that surrounds the two courts: the track above them, and each side's figures."""

from functools import partial

from breakout.art.palette import ACCENT, BAD, GOLD, INK, TEXT
from breakout.game.game import Game
from breakout.playthrough.race.referee import Race
from breakout.scene.weapons import CHARGE
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.court.hud import effect, lives
from breakout.ui.icons import perk_icons
from breakout.ui.race import wording
from breakout.ui.race.devices import Device
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel, Plate
from breakout.ui.widgets.layout import Column, Row, Stack
from breakout.ui.widgets.text import CENTER, RIGHT, Label, Line
from breakout.ui.widgets.widget import Bar, Drawing, Space, Widget
from breakout.ui.wording import clock_time

COLORS = ACCENT, GOLD
"""Of the first side and the second."""
_MOST_EFFECTS = 3


def track(race: Race) -> Widget:
    """A bar for each side from the start to the finish, under the lead in words."""
    verdict = race.verdict
    ahead = verdict.winner if verdict else race.leader
    words = wording.outcome(race, verdict) if verdict else wording.standing(race)
    standing = Row(
        Line(clock_time(race.seconds), 17, Tone.MUTED, "bold", changing=True).wide(70),
        Line(words, 22, TEXT if ahead is None else COLORS[ahead], "bold", CENTER).growing(),
        Label("Finish", RIGHT),
    )
    bars = Column(*map(partial(Bar, thickness=8), map(race.progress, race.lanes), COLORS), gap=3)

    def paint_marks(canvas: Canvas, _: Box) -> None:
        box = bars.box
        halts = [race.progress(lane) for lane in race.lanes if lane.halt and not lane.game.won]
        for shares, color in ((race.milestones, INK), (halts, BAD)):
            for share in shares:
                canvas.fill(Box(box.x + box.width * share - 1, box.y, 3, box.height), color)

    return Plate(standing, Stack(bars, Drawing(paint_marks)), gap=2, padding=7)


def head(race: Race, index: int) -> Widget:
    """The leader's name is lit, which shows from the corner of an eye."""
    lane, leads = race.lanes[index], race.leader == index
    game, color = lane.game, INK if leads else COLORS[index]
    lead = Line(f"+{race.lead}", 19, INK, "bold", changing=True) if leads else None
    name = Row(Line(lane.name, 18, color, "bold").growing(), lead, padding=5)
    level = f"Level {race.levels.index(game.level_index) + 1}/{len(race.levels)}"
    left = f"Boss: {game.boss.health}" if game.boss else f"{game.bricks_left:,} left"
    where = Line(level, 14, face="bold", align=RIGHT), Line(left, 14, Tone.MUTED, align=RIGHT)
    figures = Row(
        Panel(name, padding=2, ground=COLORS[index] if leads else Tone.PANEL).wide(150).growing(),
        lives(game, 15, most_balls=3),
        _beam(game) if game.modifiers.charge_rate else None,
        Column(*where, gap=-2).wide(100),
    )
    return Plate(figures, padding=4)


def foot(game: Game, device: Device | None, index: int) -> Widget:
    """Effects and perks. Until those need the room, it says whose side this is."""
    held = [
        *perk_icons(game.perks, 24),
        *(effect(game, n) for n in [*game.effects][-_MOST_EFFECTS:]),
    ]
    if device and not held:
        held = [Line(f"{device.label('move')}: move", 15, COLORS[index])]
    score = Line(f"{game.score:,}", 19, face="bold", changing=True)
    return Plate(Row(*held, Space(), score, gap=3), padding=5)


def _beam(game: Game) -> Widget:
    words, color = ("READY", CHARGE) if game.charge == 1 else ("BEAM", Tone.MUTED)
    return Column(
        Line(words, 14, color, "bold"), Bar(game.charge, CHARGE), gap=0, align=CENTER
    ).wide(72)
