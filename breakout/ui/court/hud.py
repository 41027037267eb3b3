"""Score, lives, combo, beam, level, effects, perks and a boss's health, round a court."""

from collections.abc import Sequence

from breakout.art.palette import BAD, GOLD, GOOD, INK, TEXT, Rgb
from breakout.formats.wording import times
from breakout.game.game import Game
from breakout.game.model.rows import Benefit
from breakout.game.units import TICK_RATE
from breakout.language import as_number, as_percent, title_of, tr, tr_count, tr_in
from breakout.playthrough.playthrough import Playthrough
from breakout.scene.combo import combo_color
from breakout.scene.weapons import CHARGE
from breakout.ui.box import Box
from breakout.ui.canvas import Canvas
from breakout.ui.court.hud_layout import HudBeside, HudInBars, HudParts, fits_beside
from breakout.ui.court.view import CourtView
from breakout.ui.icons import ball_icon, held_icons, power_up_icon
from breakout.ui.tones import Tone
from breakout.ui.widgets.card import Plate
from breakout.ui.widgets.layout import Column, Row, Stack
from breakout.ui.widgets.text import RIGHT, Label, Line, Text, dotted
from breakout.ui.widgets.widget import Bar, Drawing, Space, Widget
from breakout.ui.wording import boss_name, clock_time, level_name, set_name

_MOST_EFFECTS_IN_A_BAR = 6
_MOST_PERKS_BESIDE, _MOST_PERKS_IN_A_BAR = 16, 10
"""The pause lists them all."""


def hud(
    canvas: Canvas,
    view: CourtView,
    title: str,
    notes: Sequence[str],
    *,
    label: str,
    uncounted: int = 0,
    to_beat: int | None = None,
    beam_key: str = "",
) -> Widget:
    """`notes` are most pressing first. The score leaves out what a tally has `uncounted`."""
    game, beside = view.game, fits_beside(canvas.bounds, view)
    readings = [
        _score(game.score - uncounted, to_beat),
        _reading(tr("Lives"), lives(game, 19)),
        _combo(game),
    ]
    effects = [effect(game, name, named=beside) for name in game.effects]
    author = game.level.author
    readings += [_beam(game, beam_key)] if game.modifiers.charge_rate else []
    readings += [_time(game)] if game.ruleset.tallies else []
    parts = HudParts(
        readings,
        _level(game, title, label),
        Line(tr("by {author}", author=author), 14, Tone.MUTED) if author else None,
        effects if beside else effects[-_MOST_EFFECTS_IN_A_BAR:],
        held_icons(game, 32, view.lit_perks)[
            : _MOST_PERKS_BESIDE if beside else _MOST_PERKS_IN_A_BAR
        ],
        [Text(note, 14, Tone.MUTED, changing=True) for note in notes[: None if beside else 2]],
        _boss_bar(game) if game.level.has_boss else None,
    )
    gauge = Drawing(lambda canvas, _: _paint_height(canvas, view))
    return Stack(
        (HudBeside if beside else HudInBars)(view, parts), gauge if game.level.is_tower else None
    )


def level_label(playthrough: Playthrough) -> str:
    if playthrough.numbers_its_levels:
        return tr("Level {number}", number=playthrough.level_number)
    return set_name(playthrough.level_set.title, playthrough.level_set.key)


def place_in_set(game: Game) -> str:
    return tr("Level {number}/{total}", number=game.level_index + 1, total=len(game.levels))


def place_in_run(game: Game) -> str:
    number = game.level_index + 1
    level = tr("Level {number}", number=number) if game.went_on else place_in_set(game)
    tier = tr("Tier {number}", number=game.run.tier) if game.run and game.run.tier else ""
    return dotted(level, tier)


def lives(game: Game, size: float, most_balls: int = 5) -> Widget:
    if game.rules.endless_lives:
        return Line(title_of("practice"), size + 2, face="bold")
    balls = [ball_icon(size) for _ in range(game.lives if game.lives <= most_balls else 1)]
    count = Line(str(game.lives), size + 4, face="bold") if len(balls) < game.lives else None
    return Row(*balls, count, gap=size / 4)


def effect(game: Game, name: str, *, named: bool = False) -> Widget:
    power_up, ticks = game.ruleset.power_ups[name], game.effects[name]
    share = ticks / (max(power_up.seconds, 1) * TICK_RATE)
    bar = Bar(share, BAD if power_up.benefit is Benefit.BAD else GOOD, 4)
    seconds = Line(str(-(-ticks // TICK_RATE)), 14, face="bold", align=RIGHT, changing=True)
    gauge = (
        Row(bar.growing(), seconds.wide(24), gap=0)
        if named
        else Column(seconds.wide(24), bar, gap=0)
    )
    words = Column(Text(title_of(name), 14) if named else None, gauge, gap=0, align=0.5)
    return Row(power_up_icon(name, 24), words.growing(), gap=5)


def _reading(
    label: str,
    value: str | Widget,
    remark: str = "",
    share: float | None = None,
    color: Rgb = GOLD,
    *,
    lit: bool = False,
) -> Widget:
    """A label over a large value, over a gauge and a remark. If `lit`, all take its colour."""
    if isinstance(value, str):
        value = Line(value, 28, color if lit else TEXT, "bold", changing=True)
    gauge = Space() if share is None else Bar(share, color, 5).growing()
    words = Line(remark, 14, color if lit else Tone.MUTED, "bold", changing=True)
    tall = Line("", 28)  # So that every reading has one height, whatever it holds.
    return Column(Label(label), Stack(tall, value), Row(gauge, words, gap=6 * bool(remark)), gap=-3)


def _score(score: int, to_beat: int | None) -> Widget:
    if not to_beat:
        return _reading(tr("Score"), as_number(score))
    beaten = score > to_beat
    # Translators: Beside the score, in little room. "Beat {score}" names the score to pass.
    remark = tr("New best") if beaten else tr("Beat {score}", score=to_beat)
    return _reading(tr("Score"), as_number(score), remark, score / to_beat, lit=beaten)


def _combo(game: Game) -> Widget:
    ruleset, now = game.ruleset, game.multiplier
    share = (
        1 if now == ruleset.top_multiplier else game.combo % ruleset.combo_step / ruleset.combo_step
    )
    best = ruleset.multiplier(game.best_combo)
    # Translators: The highest combo so far, in little room.
    remark = tr("Best {multiplier}", multiplier=times(best)) if best > now else ""
    return _reading(tr("Combo"), times(now), remark, share, combo_color(game), lit=now > 1)


def _time(game: Game) -> Widget:
    seconds, par = game.level_seconds, game.level.par_seconds
    # Translators: A level's target time, in little room.
    remark = tr("Par {time}", time=clock_time(par))
    return _reading(tr("Time"), clock_time(seconds), remark, 1 - seconds / par, GOOD)


def _beam(game: Game, key: str) -> Widget:
    label = tr("Beam")
    if game.beam_ticks:
        share = game.beam_ticks / game.full_beam_ticks
        return _reading(label, tr_in("beam", "Firing"), "", share, CHARGE, lit=True)
    if game.charge == 1:
        press = key and tr("Press {key}", key=key)
        return _reading(label, tr_in("beam", "Ready"), press, 1, CHARGE, lit=True)
    # Rounded down, since only a full charge can be fired.
    return _reading(label, as_percent(int(game.charge * 100) / 100), "", game.charge, CHARGE)


def _level(game: Game, title: str, label: str) -> Widget:
    level, left, finale = game.level, game.bricks_left, game.in_finale
    name = Line(level_name(level) or title, 22, GOLD if finale else TEXT, "bold")
    if level.has_boss:
        return _reading(label, name)
    share = 1 - left / max(level.breakable, 1)
    # Translators: Bricks that still stand, in little room.
    remark = tr_count("{count} left", "{count} left", left)
    return _reading(label, name, remark, share, GOLD if finale else GOOD, lit=finale)


def _boss_bar(game: Game) -> Widget:
    """One stretch for each phase. The attack that has been announced is named at its end."""
    boss, spec = game.boss, game.level.boss
    phases, health = len(spec.phases), boss.health / spec.health if boss else 0
    just_hit = bool(boss and boss.hurt_at and game.tick - boss.hurt_at < TICK_RATE // 2)
    stretches = (
        Bar(health * phases - index, BAD, 14, flash=just_hit * phases / spec.health).growing()
        for index in range(phases)
    )
    health_bar = Row(*stretches, gap=5).wide(200).growing()
    name = Line(boss_name(game.level), 19, face="bold")
    return Plate(Row(name, health_bar, _boss_status(game).wide(124), gap=12), padding=6)


def _boss_status(game: Game) -> Widget:
    if (boss := game.boss) is None:
        return Line(tr_in("boss", "Defeated"), 15, Tone.MUTED, "bold", RIGHT)
    if boss.marks and boss.next_attack:
        # Translators: Warns of a boss's attack, by its name.
        warning = tr("{attack}!", attack=title_of(boss.next_attack))
        return Line(warning.upper(), 15, GOLD, "bold", RIGHT)
    if boss.open_ticks:
        # Translators: The boss's guard is down, for so many seconds more.
        opening = tr("OPEN {seconds}", seconds=-(-boss.open_ticks // TICK_RATE))
        return Line(opening, 15, GOOD, "bold", RIGHT)
    number, last = boss.phase_index + 1, len(game.level.boss.phases)
    phase = tr("Phase {number} of {last}", number=number, last=last)
    return Line(phase, 15, Tone.MUTED, "bold", RIGHT)


def _paint_height(canvas: Canvas, view: CourtView) -> None:
    game, court = view.game, view.box
    climbed = game.court.bottom / (game.summit - game.court.height)
    track = Box(court.right + 4, court.y + 24, 5, court.height - 48)
    y = track.bottom - track.height * climbed
    canvas.fill(track.grown(1), INK)
    canvas.fill(Box(track.x, y, track.width, track.bottom - y), GOLD)
    canvas.circle((track.center[0], y), 6, GOLD)
    canvas.text("▲", (track.center[0], track.y - 14), 14, GOLD)
    canvas.text(as_percent(climbed), (court.right - 8, y), 14, GOLD, "bold", RIGHT, changing=True)
