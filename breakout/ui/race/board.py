"""All that surrounds the two courts: the track above them, and each side's figures."""

from typing import NamedTuple

from breakout.art.palette import ACCENT, BAD, GOLD, INK, MUTED, RAISED, TEXT, Rgb
from breakout.art.pieces import ball_image
from breakout.game.game import Game
from breakout.game.units import TICK_RATE
from breakout.playthrough.race.lanes import Lane
from breakout.playthrough.race.referee import Race
from breakout.scene.weapons import CHARGE
from breakout.ui.canvas import MIDDLE, Box, Canvas
from breakout.ui.court.banners import clock_time
from breakout.ui.court.hud import PLATE
from breakout.ui.race import wording
from breakout.ui.race.devices import Device
from breakout.ui.screens.runs.cards import draw_badges

COLORS = ACCENT, GOLD
"""Of the left side and the right."""
_WIDEST_SIDE = 620
_TALLEST = 760
_FRAME = 14
_MOST_LIFE_ICONS = 4


class Column(NamedTuple):
    head: Box
    court: Box
    foot: Box


def arrange(canvas: Canvas) -> tuple[Box, list[Column]]:
    """The track, and the two sides."""
    width = min(canvas.bounds.width / 2 - 12, _WIDEST_SIDE)
    height = min(canvas.bounds.height, _TALLEST) - 10
    track = Box(MIDDLE - width - 4, canvas.bounds.center[1] - height / 2, 2 * width + 8, 60)
    sides = []
    for x in (track.x, track.right - width):
        head = Box(x, track.bottom + 4, width, 36)
        foot = Box(x, track.y + height - 30, width, 30)
        top = head.bottom + _FRAME + 2
        sides.append(Column(head, Box(x + _FRAME, top, width - 2 * _FRAME, foot.y - top - 4), foot))
    return track, sides


def draw_track(canvas: Canvas, race: Race, box: Box) -> None:
    """A bar for each side from the start to the finish, under the lead in words."""
    canvas.fill(box, PLATE, 10)
    verdict, y = race.verdict, box.y + 17
    ahead = verdict.winner if verdict else race.leader
    words = wording.outcome(race, verdict) if verdict else wording.standing(race)
    color = TEXT if ahead is None else COLORS[ahead]
    canvas.text(words, MIDDLE, y, 22, color, face="bold", align="center", room=box.width - 220)
    canvas.number(clock_time(race.seconds), box.x + 14, y, 17, MUTED)
    canvas.text("FINISH", box.right - 14, y, 13, MUTED, face="bold", align="right")
    bars = Box(box.x + 14, box.y + 34, box.width - 28, 19)
    for index, lane in enumerate(race.lanes):
        bar, share = Box(bars.x, bars.y + 11 * index, bars.width, 8), race.progress(lane)
        canvas.bar(bar, share, COLORS[index], RAISED)
        if lane.halt and not lane.game.won:
            canvas.fill(Box(bar.x + bar.width * share - 1, bars.y - 3, 3, bars.height + 6), BAD)
    for share in race.milestones:
        canvas.fill(Box(bars.x + bars.width * share - 1, bars.y, 3, bars.height), INK)


def draw_head(canvas: Canvas, race: Race, index: int, box: Box) -> None:
    """The leader's plate is lit, which shows from the corner of an eye."""
    lane, y = race.lanes[index], box.center[1]
    game, leads = lane.game, race.leader == index
    canvas.fill(box, PLATE, 10)
    tag = box._replace(width=box.width - 276)
    if leads:
        canvas.fill(tag, COLORS[index], 10)
    color = INK if leads else COLORS[index]
    used = canvas.number(f"+{race.lead}" * leads, tag.right - 10, y, 20, INK, align="right")
    canvas.text(lane.name, tag.x + 12, y, 18, color, face="bold", room=tag.width - used - 24)
    _draw_lives(canvas, game, tag.right + 10, y)
    level = f"Level {race.levels.index(game.level_index) + 1}/{len(race.levels)}"
    canvas.text(level, box.right - 12, y - 8, 14, face="bold", align="right")
    canvas.number(_left_on_level(lane), box.right - 12, y + 9, 13, MUTED, align="right")
    if game.modifiers.charge_rate:
        ready = game.charge == 1
        words, color = ("BEAM READY", CHARGE) if ready else ("BEAM", MUTED)
        canvas.text(words, tag.right + 92, y - 6, 12, color, face="bold")
        canvas.bar(Box(tag.right + 93, y + 4, 80, 6), game.charge, CHARGE, RAISED)


def draw_foot(canvas: Canvas, game: Game, device: Device | None, box: Box, color: Rgb) -> None:
    """Effects and perks. Until those need the room, it says whose side this is."""
    canvas.fill(box, PLATE, 10)
    x, y = box.x + 8, box.center[1]
    right = box.right - 22 - canvas.number(f"{game.score:,}", box.right - 12, y, 16, align="right")
    if game.perks:
        draw_badges(canvas, game.perks, x, y, 27)
        x += 27 * len(set(game.perks)) + 6
    for name, ticks in list(game.effects.items())[: int((right - x) // 58)]:
        canvas.power_up(name, x + 17, y, 21)
        canvas.number(str(-(-ticks // TICK_RATE)), x + 37, y, 14)
        x += 58
    if device and not (game.perks or game.effects):
        canvas.text(f"{device.label('move')}: move", x + 4, y, 14, color, room=right - x)


def _left_on_level(lane: Lane) -> str:
    game = lane.game
    return f"Boss: {game.boss.health}" if game.boss else f"{game.bricks_left:,} left"


def _draw_lives(canvas: Canvas, game: Game, x: float, y: float) -> None:
    if game.rules.endless_lives:
        canvas.text("Practice", x, y, 15, MUTED)
        return
    icons = game.lives if game.lives <= _MOST_LIFE_ICONS else 1
    for index in range(icons):
        canvas.picture(x + 8 + 18 * index, y, ball_image, canvas.pixels(15))
    if icons < game.lives:
        canvas.number(str(game.lives), x + 22, y, 18)
