"""Score, lives, combo, beam, level, effects, perks and a boss's health."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from breakout.art.palette import BAD, GOLD, GOOD, INK, MUTED, RAISED, TEXT, Rgb, alpha, mix
from breakout.art.perks import perk_image
from breakout.art.pieces import ball_image
from breakout.formats.wording import display_name
from breakout.game.game import Game
from breakout.game.model.rows import Benefit
from breakout.game.units import TICK_RATE
from breakout.scene.weapons import CHARGE, FIRE
from breakout.ui.canvas import Box, Canvas
from breakout.ui.court.hud_layout import NOTE_HEIGHT, HudLayout, arrange

PLATE = alpha(INK, 0.87)
_LABEL = mix(MUTED, TEXT, 0.3)
_MOST_LIFE_ICONS = 5


class _Reading(NamedTuple):
    """A label over a large value, with a remark at the right and a gauge below."""

    label: str
    value: str
    remark: str = ""
    share: float | None = None
    color: Rgb = GOLD
    lit: bool = False
    """Whether the words take the gauge's colour."""


def draw_hud(
    canvas: Canvas,
    game: Game,
    court: Box,
    title: str,
    hints: list[str],
    *,
    whole_set: bool = True,
    to_beat: int | None = None,
    beam_key: str = "",
) -> None:
    """`hints` are most pressing first. A replay carries only a part of its set."""
    readings = {"score": _score(game, to_beat), "lives": _lives(game), "combo": _combo(game)}
    if game.modifiers.charge_rate:
        readings["beam"] = _beam(game, beam_key)
    readings["level"] = _level(game, title, whole_set)
    perks = Counter(game.perks)
    layout = arrange(canvas, game, court, list(readings), len(perks))
    zoom = layout.zoom
    for plate in layout.plates:
        canvas.fill(plate, PLATE, 10)
    for divider in layout.dividers:
        canvas.fill(divider, RAISED)
    for name, reading in readings.items():
        _draw_reading(canvas, reading, layout.readings[name], zoom, is_figure=name != "level")
    _draw_life_icons(canvas, game, layout.readings["lives"], zoom)
    _draw_author(canvas, game, layout.readings["level"], zoom)
    for (name, ticks), box in zip(game.effects.items(), layout.effects, strict=True):
        _draw_effect(canvas, game, name, ticks, box, zoom)
    for (name, times), box in zip(perks.items(), layout.badges, strict=True):
        canvas.picture(*box.center, perk_image, name, canvas.pixels(min(box[2:]) - 4))
        if times > 1:
            x, y = box.right - 8 * zoom, box.bottom - 8 * zoom
            canvas.circle(x, y, 8 * zoom, INK)
            canvas.number(str(times), x, y, 13 * zoom, align="center")
    _draw_notes(canvas, layout, hints)
    if game.level.has_boss:
        _draw_boss_bar(canvas, game, layout.boss, zoom)
    if game.level.is_tower:
        _draw_height_gauge(canvas, game, court)


def _draw_notes(canvas: Canvas, layout: HudLayout, notes: Sequence[str]) -> None:
    """In a column beside the court, or else as many as fit in a line below it."""
    box, zoom = layout.notes, layout.zoom
    if not notes or box.width < 150:
        return
    lines, size, pitch = list(notes), 14 * zoom, NOTE_HEIGHT * zoom
    if box.height < 4 * pitch:
        choices = ["     ".join(notes[:count]) for count in range(len(notes), 0, -1)]
        fitting = (line for line in choices if canvas.text_width(line, size) + 26 <= box.width)
        lines = [next(fitting, notes[0])]
    width = min(max(canvas.text_width(line, size) for line in lines) + 26, box.width)
    height = pitch * len(lines) + 10
    plate = Box(box.right - width, box.bottom - height, width, height)
    if zoom > 1:
        plate = plate._replace(x=box.center[0] - width / 2, y=box.y)
    canvas.fill(plate, PLATE, 10)
    for index, line in enumerate(lines):
        y = plate.y + 5 + pitch * (index + 0.5)
        canvas.text(line, plate.x + 12, y, size, _LABEL, room=width - 16)


def _score(game: Game, to_beat: int | None) -> _Reading:
    score = _Reading("SCORE", f"{game.score:,}")
    if not to_beat:
        return score
    beaten = game.score > to_beat
    remark = "New best" if beaten else f"Beat {to_beat:,}"
    return score._replace(remark=remark, share=game.score / to_beat, lit=beaten)


def _lives(game: Game) -> _Reading:
    if game.rules.endless_lives:
        return _Reading("LIVES", "Practice")
    return _Reading("LIVES", str(game.lives) if game.lives > _MOST_LIFE_ICONS else "")


def _combo(game: Game) -> _Reading:
    times, step, top = game.multiplier, game.ruleset.combo_step, game.ruleset.top_multiplier
    share = 1 if times == top else game.combo % step / step
    color = mix(GOLD, FIRE, max(times - 2, 0) / max(top - 2, 1))
    return _Reading("COMBO", f"×{times}", str(game.combo), share, color, times > 1)  # noqa: RUF001


def _beam(game: Game, key: str) -> _Reading:
    if game.beam_ticks:
        return _Reading(
            "BEAM", "Firing", "", game.beam_ticks / game.full_beam_ticks, CHARGE, lit=True
        )
    if game.charge == 1:
        return _Reading("BEAM", "Ready", key and f"Press {key}", 1, CHARGE, lit=True)
    return _Reading("BEAM", f"{int(game.charge * 100)}%", "", game.charge, CHARGE)


def _level(game: Game, title: str, whole_set: bool) -> _Reading:
    level, left = game.level, game.bricks_left
    label = f"LEVEL {game.level_index + 1}" + (f"/{len(game.levels)}" if whole_set else "")
    reading = _Reading(label, level.name or title)
    if level.has_boss:
        return reading
    share, color = 1 - left / max(level.breakable, 1), GOLD if game.in_finale else GOOD
    return reading._replace(remark=f"{left:,} left", share=share, color=color, lit=game.in_finale)


def _draw_reading(
    canvas: Canvas, reading: _Reading, box: Box, zoom: float, *, is_figure: bool
) -> None:
    color, y = reading.color if reading.lit else TEXT, box.y + 7 * zoom
    used = canvas.text(reading.label, box.x, y, 13 * zoom, _LABEL, face="bold", room=box.width)
    if used + 4 + canvas.text_width(reading.remark, 13 * zoom, "bold") < box.width:
        tint = reading.color if reading.lit else _LABEL
        canvas.number(reading.remark, box.right, y, 13 * zoom, tint, align="right")
    # A long value is set smaller before it is cut short.
    sizes = [size * zoom for size in ((30, 24, 19, 15) if is_figure else (22, 19, 16))]
    sample = "0" * len(reading.value) if is_figure else reading.value
    size = next((s for s in sizes if canvas.text_width(sample, s, "bold") <= box.width), sizes[-1])
    y = box.y + 32 * zoom
    if is_figure:
        canvas.number(reading.value, box.x, y, size, color)
    else:
        canvas.text(reading.value, box.x, y, size, color, face="bold", room=box.width)
    if reading.share is not None:
        gauge = Box(box.x, box.bottom - 5 * zoom, box.width, 5 * zoom)
        canvas.bar(gauge, reading.share, reading.color, RAISED)


def _draw_life_icons(canvas: Canvas, game: Game, box: Box, zoom: float) -> None:
    if game.lives <= _MOST_LIFE_ICONS and not game.rules.endless_lives:
        for index in range(game.lives):
            x, y = box.x + (10 + 25 * index) * zoom, box.y + 33 * zoom
            canvas.picture(x, y, ball_image, canvas.pixels(19 * zoom))


def _draw_author(canvas: Canvas, game: Game, box: Box, zoom: float) -> None:
    if game.level.author and box.height > 70 * zoom:
        canvas.text(f"by {game.level.author}", box.x, box.y + 56, 14, _LABEL, room=box.width)


def _draw_effect(canvas: Canvas, game: Game, name: str, ticks: int, box: Box, zoom: float) -> None:
    power_up, y, left = game.ruleset.power_ups[name], box.center[1], box.x + 43 * zoom
    canvas.power_up(name, box.x + 19 * zoom, y, 25 * zoom)
    seconds, right = str(-(-ticks // TICK_RATE)), box.right
    if box.width > 150 * zoom:
        canvas.text(display_name(name), left, y - 6, 14, room=right - left - 18)
    else:
        right -= 10 * zoom
    canvas.number(seconds, right, y - 6 * zoom, 14 * zoom, align="right")
    share = ticks / (max(power_up.seconds, 1) * TICK_RATE)
    color = BAD if power_up.benefit is Benefit.BAD else GOOD
    canvas.bar(Box(left, y + 6 * zoom, right - left, 4 * zoom), share, color, RAISED)


def _draw_boss_bar(canvas: Canvas, game: Game, box: Box, zoom: float) -> None:
    """One stretch for each phase. The attack that has been announced is named at its end."""
    boss, spec, y = game.boss, game.level.boss, box.center[1]
    canvas.fill(box, PLATE, 10)
    left = box.x + 14
    left += 14 + canvas.text(spec.name, left, y, 19 * zoom, face="bold", room=box.width / 3)
    right, phases = box.right - 104 * zoom, len(spec.phases)
    health = boss.health / spec.health if boss else 0
    just_hit = bool(boss and boss.hurt_at and game.tick - boss.hurt_at < TICK_RATE // 2)
    step = (right - left) / phases
    for index in range(phases):
        stretch = Box(left + step * index, y - 7 * zoom, step - 5, 14 * zoom)
        canvas.bar(stretch, (health + just_hit / spec.health) * phases - index, TEXT, RAISED)
        if (share := min(health * phases - index, 1)) > 0:
            canvas.fill(stretch._replace(width=stretch.width * share), BAD)
    if boss and boss.marks and boss.next_attack:
        status, color = f"{boss.next_attack.upper()}!", GOLD
    else:
        status, color = f"Phase {boss.phase_index + 1} of {phases}" if boss else "Defeated", _LABEL
    canvas.text(status, box.right - 12, y, 14 * zoom, color, face="bold", align="right")


def _draw_height_gauge(canvas: Canvas, game: Game, court: Box) -> None:
    climbed = game.court.bottom / (game.summit - game.court.height)
    track = Box(court.right + 4, court.y + 24, 5, court.height - 48)
    y = track.bottom - track.height * climbed
    canvas.fill(track.grown(1), INK)
    canvas.fill(Box(track.x, y, track.width, track.bottom - y), GOLD)
    canvas.circle(track.x + 2.5, y, 6, GOLD)
    canvas.text("▲", track.x + 3.5, track.y - 14, 14, GOLD, align="center")
    canvas.number(f"{climbed:.0%}", court.right - 8, y, 14, GOLD, align="right")
