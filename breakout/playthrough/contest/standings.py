"""What a player's games add up to, and how much of that may be luck."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from math import log, sqrt
from statistics import fmean, stdev

from breakout.playthrough.contest.games import Entrant, Fault, Outcome, Pairing

_STUDENTS_T = (12.71, 4.30, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26)
"""For 95% confidence, from one degree of freedom up."""


def margin_of(samples: Sequence[float]) -> float | None:
    """Half the width of the 95% confidence interval of their mean. One sample has none."""
    freedom = len(samples) - 1
    if not freedom:
        return None
    # Beyond the table this is within 0.01 of the true value.
    t = _STUDENTS_T[freedom - 1] if freedom <= len(_STUDENTS_T) else 1.96 + 2.6 / freedom
    return t * stdev(samples) / sqrt(len(samples))


class Standing:
    """The levels are fixed and only the seeds are luck, so a sample is one seed's mean score."""

    def __init__(self, entrant: Entrant, outcomes: Mapping[Pairing, Outcome]) -> None:
        self.name, self.source, self.games = entrant.name, entrant.source, len(outcomes)
        self.outcomes = sorted(outcomes.items(), key=lambda item: item[0])
        self.faults: list[tuple[Pairing, Fault]] = [
            (pairing, outcome.fault) for pairing, outcome in self.outcomes if outcome.fault
        ]
        scores = defaultdict(list)
        for pairing, outcome in self.outcomes:
            scores[pairing.seed].append(outcome.score)
        self.seed_scores = [fmean(of_seed) for of_seed in scores.values()]
        self.mean_score, self.margin = fmean(self.seed_scores), margin_of(self.seed_scores)

        ended = [outcome for outcome in outcomes.values() if not outcome.fault]
        self.wins = sum(outcome.won for outcome in ended)
        self.levels_cleared = sum(outcome.levels_cleared for outcome in ended)
        self.lives_lost = fmean(outcome.lives_lost for outcome in ended) if ended else None
        """In a game."""
        ticks = sum(outcome.ticks for outcome in ended)
        seconds = sum(outcome.thinking_seconds for outcome in ended)
        self.thinking_ms = 1000 * seconds / ticks if ticks else None
        """In a tick."""

    def within_noise(self, others: Iterable["Standing"]) -> list[str]:
        """The names of those from whom it does not surely differ."""
        return [other.name for other in others if other is not self and not self._differs(other)]

    def _differs(self, other: "Standing") -> bool:
        """Seed by seed, so that luck which both had cancels out.

        It compares ratios, since one long combo can score as much as many ordinary games. The floor
        keeps a score of nothing from weighing without limit.
        """
        floor = min(self.mean_score, other.mean_score) / 10 + 1
        pairs = zip(self.seed_scores, other.seed_scores, strict=True)
        leads = [log((floor + ours) / (floor + theirs)) for ours, theirs in pairs]
        lead, margin = fmean(leads), margin_of(leads)
        agrees_with_the_means = lead * (self.mean_score - other.mean_score) > 0
        return margin is not None and abs(lead) > margin and agrees_with_the_means
