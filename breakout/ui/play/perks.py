"""Perks as they are shown: the cards on offer, and the list of those held."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from breakout.art.palette import BAD, GOLD, GOOD
from breakout.game.game import Game, Status
from breakout.game.intent import Intent
from breakout.game.model.rows import Perk, Rarity
from breakout.game.model.ruleset import Ruleset
from breakout.game.model.run import Earnings
from breakout.language import and_list, as_number, title_of, tr, tr_count, tr_later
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
from breakout.ui.wording import boss_name, clock_time, described, level_hint, level_name

RARITY_COLORS: dict[Rarity, Color] = {
    Rarity.COMMON: Tone.MUTED,
    Rarity.UNCOMMON: (110, 200, 255),
    Rarity.RARE: (255, 150, 240),
}
_MOST_PARTNERS, _MOST_ICONS = 2, 20
_FIGURES = {
    "points": tr_later("Points"),
    "bricks": tr_later("Bricks"),
    "combo": tr_later("Combo"),
    # Translators: Heads a narrow column: how many times each perk took effect.
    "acts": tr_later("Acts"),
}
"""The fields of `Earnings`, and the heads of their columns."""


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
        *([Text(tr("Tier {number}", number=run.tier), face="bold")] if hardships else []),
        *(Note(described(title_of(row.name), row.description)) for row in hardships),
    ]


def ledger(game: Game) -> Widget | None:
    """What each perk has earned and broken, the foremost first. A fusion's includes its parts'."""
    earnings = game.earnings

    def figures(name: str) -> list[int]:
        names = (name, *game.ruleset.held_row(name).parts)
        done = [earnings.get(each, Earnings()) for each in names]
        return [sum(getattr(each, figure) for each in done) for figure in _FIGURES]

    def row(name: str, held: int) -> Row:
        cells = (Line(as_number(n) if n else "", 16, align=RIGHT) for n in table[name])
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
        # Translators: The points that no perk earned. A tally is the bonuses at a level's end.
        Line(tr("Your hits, and tallies"), 16),
        Line(as_number(rest), 16, align=RIGHT),
        *(Space() for _ in range(len(_FIGURES) - 1)),
    )
    rows = (row(name, shown[name]) for name in sorted(shown, key=weight, reverse=True))
    titles = (Text(tr(word), 14, Tone.MUTED, align=RIGHT).wide(62) for word in _FIGURES.values())
    head = Row(Space(), Space(), *titles)
    return Table([head, *rows, own], growing=[1], gap=5) if shown else None


def price(perk: Perk, size: float, align: float = 0) -> Widget | None:
    # Translators: A perk's drawback, which is not money.
    words = tr("Price: {drawback}", drawback=tr(perk.price))
    return Text(words, size, BAD, align=align) if perk.price else None


def _about(
    perk: Perk, earnings: Mapping[str, Earnings], title: str, perks: Sequence[str]
) -> list[Widget | None]:
    name = with_copies(perk.name, perks.count(perk.name))
    record = _record(earnings.get(perk.name, Earnings()))
    return [
        Note(tr(perk.description) if perk.name == title else described(name, perk.description)),
        price(perk, 15),
        Text(record, 15, GOLD) if record else None,
    ]


def _record(done: Earnings) -> str:
    # Translators: {gain} has a sign, such as +250.
    points = tr_count("{gain} point", "{gain} points", abs(done.points), gain=_signed(done.points))
    bricks = tr_count("{count} brick broken", "{count} bricks broken", done.bricks)
    # Translators: What a perk has added to the combo, such as +12.
    combo = tr("{gain} combo", gain=_signed(done.combo))
    # Translators: How often a perk took effect.
    acts = tr_count("acted {count} time", "acted {count} times", done.acts)
    return dotted(
        points if done.points else "",
        bricks if done.bricks else "",
        combo if done.combo else "",
        acts if done.acts else "",
    )


def _signed(number: int) -> str:
    return "+" * (number > 0) + as_number(number)


def _at_the_start(game: Game) -> list[str]:
    assert game.run
    rows = [game.ruleset.held_row(name) for name in (game.run.paddle, game.run.twist) if name]
    return [
        tier_words(game.ruleset, game.run.tier),
        _last_boss(game),
        *(described(title_of(row.name), row.description) for row in rows),
    ]


def _last_boss(game: Game) -> str:
    name, hint = level_name(game.levels[-1]), level_hint(game.levels[-1])
    return tr(
        "{boss} waits on level {number}. {hint}", boss=name, number=len(game.levels), hint=hint
    )


def _after_a_level(game: Game) -> list[str]:
    number = game.level_index + 1
    if game.went_on:
        cleared = tr("Level {number} cleared", number=number)
    else:
        cleared = tr("Level {number} of {last} cleared", number=number, last=len(game.levels))
    coming = game.level_at(game.next_level_index or 0)
    facts = dotted(
        cleared,
        "" if game.tally else clock_time(game.level_seconds),
        tr_count("{count} point", "{count} points", game.level_points),
        tr("Next: {name}", name=boss_name(coming)) if coming.has_boss else "",
    )
    return [facts, tally_in_a_line(game)]


def _other_answers(game: Game, answer: Callable[[Intent], None]) -> list[Widget]:
    if game.rules.endless_lives:
        # Translators: To pass is to take none of the perks on offer.
        label = tr("Pass, for an extra life")
    else:
        # Translators: To pass is to take none of the perks on offer.
        label = tr("Pass, for an extra life (you have {lives})", lives=game.lives)
    passing = Button(label, partial(answer, Intent(skip=True)))
    if not game.ruleset.first_rerolls:
        return [passing]
    # Translators: A button, which draws other perks to choose from.
    label = tr_count("Reroll ({count} left)", "Reroll ({count} left)", game.rerolls)
    spend = partial(answer, Intent(reroll=True))
    return [passing, Button(label, spend, keys="R", button="x", enabled=game.rerolls > 0)]


def _offer(game: Game, name: str, number: int, *, lying: bool) -> Widget:
    ruleset, align = game.ruleset, 0 if lying else CENTER
    perk, held = ruleset.perks[name], game.perks.count(name)
    if held:
        # Translators: Copies of one perk.
        stack = tr("You hold {held} of {most}", held=held, most=perk.most)
    else:
        # Translators: So many copies of this perk can be held.
        stack = tr("Stacks up to {most}", most=perk.most)
    # Translators: {step} is an amount of combo.
    step = tr("Every {step} raise the multiplier by 1", step=ruleset.combo_step)
    rarity = title_of(perk.rarity.name) if ruleset.odds_by_rarity else ""
    tags = dotted(rarity, stack if perk.most > 1 else "")
    words = Column(
        Text(title_of(name), 25, face="bold", align=align),
        Text(tr(perk.description), align=align),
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
        return Text(tr("Fuses with {perk}!", perk=names[0]), 18, GOLD, "bold", align)
    works = tr("Works with {perks}", perks=and_list(names[:_MOST_PARTNERS]))
    return Text(works, 17, GOOD, align=align) if names else None
