"""Perks as they are shown: the cards on offer, and the list of those held."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from breakout.art.palette import BAD, GOLD, GOOD
from breakout.formats.wording import counted
from breakout.game.game import Game, Status
from breakout.game.intent import Intent
from breakout.game.model.rows import Perk, Rarity
from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Earnings
from breakout.language import title_of
from breakout.ui.canvas import Canvas
from breakout.ui.icons import as_shown, held_as_shown, held_icons, perk_icon
from breakout.ui.play.level_summary import tally_in_a_line
from breakout.ui.play.run_wording import tier_words, with_copies
from breakout.ui.tones import Color, Tone
from breakout.ui.widgets.buttons import Button, Tile
from breakout.ui.widgets.card import Card, Panel
from breakout.ui.widgets.layout import Column, Columns, Grid, Row, Table
from breakout.ui.widgets.text import CENTER, RIGHT, Line, Note, Text, dotted
from breakout.ui.widgets.widget import Space, Widget
from breakout.ui.wording import clock_time

RARITY_COLORS: dict[Rarity, Color] = {
    Rarity.COMMON: Tone.MUTED,
    Rarity.UNCOMMON: (110, 200, 255),
    Rarity.RARE: (255, 150, 240),
}
_MOST_PARTNERS, _MOST_ICONS = 2, 20
_FIGURES = ("points", "bricks", "combo", "acts")


def offers(
    canvas: Canvas,
    game: Game,
    heading: str,
    *,
    answer: Callable[[Intent], None] | None = None,
    taken: int | None = None,
    news: Sequence[str] = (),
    hint: str = "",
) -> Widget:
    """With no `answer` they are only shown."""

    def card(index: int, name: str) -> Widget:
        offer = _offer(game, name, index + 1, lying=canvas.is_narrow)
        if answer is None:
            return Panel(offer.growing(), ground=Tone.EDGE if index == taken else Tone.PANEL)
        tile = Tile(offer, partial(answer, Intent(choose=index)), keys=str(index + 1), padding=12)
        return tile.default(index == len(game.offers) // 2)

    held = held_icons(game, 32)[:_MOST_ICONS]
    facts = _at_the_start(game) if game.status is Status.OPENING else _after_a_level(game)
    return Card(
        heading,
        Column(*(Note(line, CENTER) for line in facts if line), gap=0),
        Columns(*(card(*each).wide(270).growing() for each in enumerate(game.offers)), gap=12),
        Row(Grid(_other_answers(game, answer)), align=CENTER) if answer else None,
        Row(Grid(held, gap=4), align=CENTER) if held else None,
        *(Text(line, 18, GOLD, align=CENTER) for line in news),
        Note(hint, CENTER) if hint else None,
        width=900,
    )


def build(
    ruleset: Ruleset,
    perks: Sequence[str],
    traits: Sequence[str | None] = (),
    earnings: Mapping[str, Earnings] | None = None,
) -> list[Widget]:
    """Each with its sentence, and what it has done. A history may name one of a later release."""

    def row(name: str, held: int) -> Widget:
        perk = ruleset.held_row(name)
        with_parts = (ruleset.held_row(each) for each in (*perk.parts, name))
        lines = [line for each in with_parts for line in _about(each, earnings or {}, name, perks)]
        words = Column(Text(title_of(name), face="bold"), *lines, gap=0)
        return Row(perk_icon(name, 42, held), words.growing(), gap=12)

    known = [name for name in traits if name and name in (*ruleset.paddles, *ruleset.twists)]
    shown = Counter(known) + as_shown(ruleset, [name for name in perks if name in ruleset.perks])
    return [row(*each) for each in shown.items()]


def run_so_far(game: Game) -> list[Widget]:
    """All that a game holds, if it is a run."""
    if (run := game.run) is None:
        return []
    hardships = list(game.ruleset.hardships.values())[: run.tier]
    return [
        *build(game.ruleset, game.perks, (run.paddle, run.twist), game.earnings),
        *([Text(f"Tier {run.tier}", face="bold")] if hardships else []),
        *(Note(f"{title_of(row.name)}: {row.description}") for row in hardships),
    ]


def ledger(game: Game) -> Widget | None:
    """What each perk has earned and broken, the foremost first. A fusion's includes its parts'."""
    earnings = game.earnings

    def figures(name: str) -> list[int]:
        names = (name, *game.ruleset.held_row(name).parts)
        done = [earnings.get(each, Earnings()) for each in names]
        return [sum(getattr(each, figure) for each in done) for figure in _FIGURES]

    def row(name: str, held: int) -> Row:
        cells = (Line(f"{n:,}" if n else "", 16, align=RIGHT) for n in table[name])
        return Row(perk_icon(name, 26, held), Line(title_of(name), 16, face="bold"), *cells)

    def weight(name: str) -> float:
        """Its largest share of any column, since combo is worth as much as points."""
        return max(n / top for n, top in zip(table[name][:-1], tops[:-1], strict=True))

    shown = held_as_shown(game)
    table = {name: figures(name) for name in shown}
    tops = [max(*column, 1) for column in zip(*table.values(), strict=True)]
    rest = game.score - sum(each.points for each in earnings.values())
    own = Row(
        Space(),
        Line("Your hits, and tallies", 16),
        Line(f"{rest:,}", 16, align=RIGHT),
        *(Space() for _ in _FIGURES[1:]),
    )
    rows = (row(name, shown[name]) for name in sorted(shown, key=weight, reverse=True))
    titles = (Text(word.title(), 14, Tone.MUTED, align=RIGHT).wide(62) for word in _FIGURES)
    head = Row(Space(), Space(), *titles)
    return Table([head, *rows, own], growing=[1], gap=5) if shown else None


def price(perk: Perk, size: float, align: float = 0) -> Widget | None:
    return Text(f"Price: {perk.price}", size, BAD, align=align) if perk.price else None


def _about(
    perk: Perk, earnings: Mapping[str, Earnings], title: str, perks: Sequence[str]
) -> list[Widget | None]:
    name = "" if perk.name == title else f"{with_copies(perk.name, perks.count(perk.name))}: "
    done = earnings.get(perk.name, Earnings())
    record = dotted(
        f"{done.points:+,} points" if done.points else "",
        f"{counted(done.bricks, 'brick')} broken" if done.bricks else "",
        f"{done.combo:+,} combo" if done.combo else "",
        f"acted {counted(done.acts, 'time')}" if done.acts else "",
    )
    return [
        Note(name + perk.description),
        price(perk, 15),
        Text(record, 15, GOLD) if record else None,
    ]


def _at_the_start(game: Game) -> list[str]:
    assert game.run
    rows = [game.ruleset.held_row(name) for name in (game.run.paddle, game.run.twist) if name]
    return [
        tier_words(game.ruleset, game.run.tier),
        _last_boss(game),
        *(f"{title_of(row.name)}: {row.description}" for row in rows),
    ]


def _last_boss(game: Game) -> str:
    return f"{game.levels[-1].name} waits on level {len(game.levels)}. {game.levels[-1].hint}"


def _after_a_level(game: Game) -> list[str]:
    out_of = "" if game.went_on else f" of {len(game.levels)}"
    coming = game.level_at(game.next_level_index or 0)
    facts = dotted(
        f"Level {game.level_index + 1}{out_of} cleared",
        "" if game.tally else clock_time(game.level_seconds),
        f"{game.level_points:,} points",
        f"Next: {coming.boss.name}" if coming.has_boss else "",
    )
    return [facts, tally_in_a_line(game)]


def _other_answers(game: Game, answer: Callable[[Intent], None]) -> list[Widget]:
    lives = "" if game.rules.endless_lives else f" (you have {game.lives})"
    passing = Button(f"Pass, for an extra life{lives}", partial(answer, Intent(skip=True)))
    if not game.ruleset.first_rerolls:
        return [passing]
    label, spend = f"Reroll ({game.rerolls} left)", partial(answer, Intent(reroll=True))
    return [passing, Button(label, spend, keys="R", button="x", enabled=game.rerolls > 0)]


def _offer(game: Game, name: str, number: int, *, lying: bool) -> Widget:
    ruleset, align = game.ruleset, 0 if lying else CENTER
    perk, held = ruleset.perks[name], game.perks.count(name)
    stack = f"You hold {held} of {perk.most}" if held else f"Stacks up to {perk.most}"
    step = f"Every {ruleset.combo_step} raise the multiplier by 1"
    rarity = perk.rarity.value if ruleset.odds_by_rarity else ""
    tags = dotted(rarity, stack if perk.most > 1 else "")
    words = Column(
        Text(title_of(name), 25, face="bold", align=align),
        Text(perk.description, align=align),
        price(perk, 17, align),
        Text(step, 15, Tone.MUTED, align=align) if "combo" in perk.gives and not lying else None,
        Space(),
        _partners(game, name, align),
        Text(tags, 16, RARITY_COLORS[perk.rarity] if rarity else Tone.MUTED, align=align),
        gap=0 if lying else 4,
    )
    icon = perk_icon(name, 64 if lying else 96)
    return (Row if lying else Column)(Note(str(number)), icon, words.growing(), gap=8)


def _partners(game: Game, name: str, align: float) -> Widget | None:
    ruleset, perks = game.ruleset, game.perks
    names = [title_of(each) for each in ruleset.partners(name, game.holdings)]
    if ruleset.fusions_of([*perks, name]) != ruleset.fusions_of(perks):
        return Text(f"Fuses with {names[0]}!", 18, GOLD, "bold", align)
    works = f"Works with {' and '.join(names[:_MOST_PARTNERS])}"
    return Text(works, 17, GOOD, align=align) if names else None
