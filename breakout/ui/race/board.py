"""All that surrounds the two courts: the track above them, and each side's figures."""

from functools import partial

from breakout.art.palette import ACCENT, BAD, GOLD, INK, TEXT
from breakout.game.game import Game
from breakout.language import as_number, tr, tr_count, tr_in
from breakout.playthrough.race.referee import Race
from breakout.scene.weapons import CHARGE
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.court.hud import effect, lives
from breakout.ui.icons import held_icons
from breakout.ui.race import wording
from breakout.ui.race.devices import Device
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Panel, Plate
from breakout.ui.widgets.layout import Column, Grid, Row, Stack
from breakout.ui.widgets.text import CENTER, RIGHT, Label, Line, Text
from breakout.ui.widgets.widget import Bar, Drawing, Space, Widget
from breakout.ui.wording import clock_time

COLORS = ACCENT, GOLD
"""Of the first side and the second."""
_MOST_EFFECTS = 3
_FIGURES_WIDTH = 170


def track(race: Race) -> Widget:
    """A bar for each side from the start to the finish, under the lead in words."""
    verdict = race.verdict
    ahead = verdict.winner if verdict else race.leader
    words = wording.outcome(race, verdict) if verdict else wording.standing(race)
    standing = Row(
        Line(clock_time(race.seconds), 17, Tone.MUTED, "bold", changing=True).wide(70),
        Line(words, 22, TEXT if ahead is None else COLORS[ahead], "bold", CENTER).growing(),
        Label(tr_in("end of a race track", "Finish"), RIGHT),
    )
    bars = Column(*map(partial(Bar, thickness=8), map(race.progress, race.lanes), COLORS), gap=3)

    def paint_marks(canvas: Canvas, _: Box) -> None:
        box = bars.box
        halts = [race.progress(lane) for lane in race.lanes if lane.halt and not lane.game.won]
        for shares, color in ((race.milestones, INK), (halts, BAD)):
            for share in shares:
                canvas.fill(Box(box.x + box.width * share - 1, box.y, 3, box.height), color)

    return Plate(standing, Stack(bars, Drawing(paint_marks)), gap=2, padding=7)


def side(race: Race, index: int, device: Device | None, court: Widget, *, narrow: bool) -> Widget:
    """A court with its figures: above and below it, or beside it where the courts are stacked."""
    game = race.lanes[index].game
    number = race.levels.index(game.level_index) + 1
    level = tr("Level {number}/{total}", number=number, total=len(race.levels))
    if game.boss:
        left = tr("Boss: {health}", health=game.boss.health)
    else:
        # Translators: it counts bricks. There is room for about 12 letters.
        left = tr_count("{count} left", "{count} left", game.bricks_left)
    align = 0 if narrow else RIGHT
    where = Column(
        Line(level, 14, face="bold", align=align), Line(left, 14, Tone.MUTED, align=align), gap=-2
    )
    name, balls = _name(race, index, narrow=narrow), lives(game, 15, most_balls=3)
    beam = _beam(game) if game.modifiers.charge_rate else None
    score = Line(as_number(game.score), 19, face="bold", changing=True)
    effects = (effect(game, each) for each in [*game.effects][-_MOST_EFFECTS:])
    held = [*held_icons(game, 24), *effects]
    if device and not held:  # Until those need the room, it says whose side this is.
        held = [(Text if narrow else Line)(wording.how_to_move(device), 15, COLORS[index])]
    if narrow:
        figures = Plate(name, score, where, balls, beam, Grid(held, gap=3), padding=7)
        return Row(court.growing(), Column(figures, align=CENTER).wide(_FIGURES_WIDTH), gap=0)
    head = Plate(Row(name.wide(150).growing(), balls, beam, where.wide(100)), padding=4)
    foot = Plate(Row(*held, Space(), score, gap=3), padding=5)
    return Column(head, court.growing(), foot, gap=4)


def _name(race: Race, index: int, *, narrow: bool) -> Widget:
    """The leader's is lit, which shows from the corner of an eye."""
    leads = race.leader == index
    color, ground = (INK, COLORS[index]) if leads else (COLORS[index], Tone.PANEL)
    name = (Text if narrow else Line)(wording.name(race.lanes[index]), 18, color, "bold")
    return Panel(name, padding=7, ground=ground)


def _beam(game: Game) -> Widget:
    # Translators: the beam is charged. There is room for about 8 letters.
    words, color = (tr("READY"), CHARGE) if game.charge == 1 else (tr("BEAM"), Tone.MUTED)
    return Column(
        Line(words, 14, color, "bold"), Bar(game.charge, CHARGE), gap=0, align=CENTER
    ).wide(72)
