"""What `check --play` says of a level's trials. There is one for each seed, from 0 up."""

from statistics import mean, median

from breakout.autopilot.trial import LAST_BRICKS, Trial


def brief_outcome(trial: Trial) -> str:
    return f"{'cleared in' if trial.cleared else 'NOT cleared after'} {trial.seconds:.1f} s"


def full_outcome(trials: list[Trial]) -> str:
    wins = [trial for trial in trials if trial.cleared]
    lives = f"lives lost {mean(trial.lives_lost for trial in trials):.1f} a play"
    if not wins:
        return f"cleared 0 of {len(trials)}; {lives}"
    times = sorted(trial.seconds for trial in wins)
    spread = f" ({times[0]:.0f} to {times[-1]:.0f} s)" if len(wins) > 1 else ""
    return (
        f"cleared {len(wins)} of {len(trials)} in {median(times):.0f} s{spread}; {lives}; "
        f"last {LAST_BRICKS} bricks {mean(trial.last_bricks_seconds for trial in wins):.0f} s; "
        f"score {median(trial.score for trial in wins):,.0f}"
    )


def trials_json(trials: list[Trial]) -> dict[str, object]:
    """A level with nothing to break has no trials, and counts as cleared."""
    if not trials:
        return {"cleared": True, "seconds": 0.0}
    wins = [trial for trial in trials if trial.cleared]
    # A game that was lost early says nothing of how long the level takes.
    timed = wins or trials
    times = [trial.seconds for trial in timed]
    return {
        "cleared": bool(wins),
        "seconds": median(times),
        "clear_rate": len(wins) / len(trials),
        "seconds_range": [min(times), max(times)],
        "lives_lost": sum(trial.lives_lost for trial in trials) / len(trials),
        "last_bricks_seconds": mean(trial.last_bricks_seconds for trial in timed),
        "failed_seeds": [seed for seed, trial in enumerate(trials) if not trial.cleared],
    }
