"""Plays a contest on all the cores."""

from collections import deque
from collections.abc import Callable, Generator, Iterable
from functools import partial
from pathlib import Path

from breakout.game.model.dice import Dice
from breakout.playthrough.contest.games import Entrant, Fault, Outcome, Pairing, Referee, Terms
from breakout.user_code.workers import Death, Work, Worker, share_out, workers_for

_TRIAL_GAMES = 8
"""A bot that runs out of time in all of so many, picked at random, does not hold up the rest."""
_WITHDRAWN = Fault("it was withdrawn, as it ran out of time in every game that it played")

Results = Generator[tuple[Pairing, Outcome], None, None]


def play_all(terms: Terms, entrants: Iterable[Entrant]) -> Results:
    """Every game of each, in the order in which they end."""
    trials, others, in_time = list[Pairing](), list[Pairing](), set[Entrant]()
    for entrant in entrants:
        pairings = Dice(0).shuffled(terms.pairings(entrant))
        trials += pairings[:_TRIAL_GAMES]
        others += pairings[_TRIAL_GAMES:]
    with workers_for(Work(partial(_play, terms), terms.patience, terms.shows_prints)) as workers:
        for pairing, outcome in _play_each(trials, workers):
            if not (outcome.fault and outcome.fault.is_timeout):
                in_time.add(pairing.entrant)
            yield pairing, outcome
        for pairing in others:
            if pairing.entrant not in in_time:
                yield pairing, Outcome(fault=_WITHDRAWN)
        yield from _play_each([each for each in others if each.entrant in in_time], workers)


def _play_each(pairings: Iterable[Pairing], workers: list[Worker]) -> Results:
    waiting = deque(pairings)
    for pairing, result in share_out(waiting, workers, lambda each: each.entrant):
        if not isinstance(result, Death):
            yield pairing, result
            continue
        error = result.error_in(Path(pairing.entrant.source))
        outcome = Outcome(fault=Fault(error.message, error.line, error.code, result.is_timeout))
        yield pairing, outcome
        if result.hung_in_loading:  # It would again.
            for other in [each for each in waiting if each.entrant == pairing.entrant]:
                waiting.remove(other)
                yield other, outcome


def _play(terms: Terms, pairing: Pairing, on_tick: Callable[[], None]) -> Outcome:
    return Referee(terms, pairing).play(on_tick)
