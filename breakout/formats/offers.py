"""Trying the readings that a file's problems suggest, so that each is offered with its result."""

from collections.abc import Callable

from breakout.formats.options import Options, OptionValues, flags
from breakout.formats.report import FileReport, Reading
from breakout.formats.wording import counted
from breakout.system import command_line

TRY = "; try "
"""Parts a message from its offers."""

_MOST_PROBLEMS_TRIED = 4
_MOST_STEPS = 2
_SLOW_TO_READ = 200_000

Read = Callable[[Options], FileReport]


def offer_readings(report: FileReport, read: Read) -> None:
    """End each message that has suggestions with the options that follow them."""
    most = _MOST_PROBLEMS_TRIED if len(report.text) < _SLOW_TO_READ else 1
    suggestions = list(report.suggestions.items())
    # While it is open which lines are rows, any other cure may only hide that.
    about_lines = [(problem, changes) for problem, changes in suggestions if "lines" in changes[0]]
    for problem, changes in (about_lines or suggestions)[:most]:
        tried = [_follow(change, report.options.given, read, _MOST_STEPS) for change in changes]
        offers = {describe(each): each for each in tried if any(one.bricks for one in each.levels)}
        text = " or ".join(offers) or describe(tried[0])
        problems = report.errors if problem in report.errors else report.warnings
        if problem in problems and (offers or not tried[0].levels):
            offered = problem._replace(message=f"{problem.message}{TRY}{text}")
            problems[problems.index(problem)] = offered
            report.readings[offered] = list(offers.values())


def _follow(change: OptionValues, given: OptionValues, read: Read, steps: int) -> Reading:
    """A change that is not enough goes on with whichever further one leaves the least doubt."""
    try:
        report = read(Options(**(given | change)))
    except ValueError:  # The file has a key that no option can name.
        return Reading(change, [], 0)
    own = Reading(change, report.levels, len(report.warnings))
    further = (
        _follow(change | more, given, read, steps - 1)
        for changes in list(report.suggestions.values())[:_MOST_PROBLEMS_TRIED]
        for more in changes
        if steps > 1 and not report.levels
    )
    loading = (each for each in further if each.levels)
    return min(loading, key=lambda each: each.doubts, default=own)


def describe(reading: Reading) -> str:
    words, levels = command_line(flags(reading.change)), reading.levels
    if not levels:
        return f"{words} (which leaves other errors)"
    first = levels[0]
    facts = f"{first.columns} by {first.rows:,}, {counted(first.bricks, 'brick')}"
    if first.breakable != first.bricks:
        facts += f", {first.breakable:,} to break"
    if len(levels) > 1:
        facts = f"{len(levels):,} levels, the first {facts}"
    return f"{words} ({facts}{', with a warning' if reading.doubts else ''})"
