"""A race in words."""

from breakout.formats.wording import counted
from breakout.game.game import Game
from breakout.game.units import TICK_RATE
from breakout.playthrough.race.lanes import Lane
from breakout.playthrough.race.plans import RacePlan, ReplayPlan
from breakout.playthrough.race.referee import Race, Reason, Verdict
from breakout.ui.race.devices import Device
from breakout.ui.widgets.text import dotted
from breakout.ui.wording import clock_time

IF_ONE_HALTS = "If one side runs out of lives, the other wins by getting further."


def goal(levels: int) -> str:
    return f"The first to clear {'the level' if levels == 1 else f'{levels} levels'} wins"


def course(plan: RacePlan, race: Race) -> str:
    first, last = race.levels[0] + 1, race.levels[-1] + 1
    levels = f"level {first}" if first == last else f"levels {first} to {last}"
    return dotted(f"{plan.title}, {levels}", plan.difficulty.title())


def small_print(plan: RacePlan, race: Race) -> list[str]:
    if not isinstance(plan, ReplayPlan):
        return [IF_ONE_HALTS]
    lines = ["If the replay stops short, or you run out of lives, whoever gets further wins."]
    if plan.replay.first_tick:
        lines.append("It was recorded from part-way through a game. You start there too.")
    if run := race.lanes[0].game.run:
        if run.tier or run.paddle:
            lines.append(
                f"Both sides play tier {run.tier}, with the {run.paddle or 'usual paddle'}."
            )
        lines.append("You choose your own perks, and the race waits while you do.")
    return lines


def controls(device: Device, game: Game) -> list[str]:
    words = {"move": "move", "fire": "serve and shoot"}
    if game.modifiers.charge_rate:
        words["special"] = "beam"
    return [f"{device.label(action)}: {word}" for action, word in words.items()]


def rival(plan: RacePlan) -> list[str]:
    lines = ["The same levels, rules and seed"]
    if isinstance(plan, ReplayPlan):
        end = plan.ending
        time = clock_time((end.tick - plan.replay.first_tick) / TICK_RATE)
        lines.append(f"It {'finishes' if end.won else f'stops on level {end.level_index + 1}'}")
        lines.append(f"after {time}, with {end.score:,} points")
    return lines


def standing(race: Race) -> str:
    if race.leader is None:
        return "Neck and neck"
    return f"{_does(race.lanes[race.leader], 'lead')} by {counted(race.lead, 'brick')}"


def to_pass(race: Race) -> str:
    """For a side that has halted, and is not yet behind."""
    return f"{race.lead + 1:,} more to pass it"


def outcome(race: Race, verdict: Verdict) -> str:
    return "A dead heat" if verdict.winner is None else _does(race.lanes[verdict.winner], "win")


def reason(verdict: Verdict) -> str:
    return {
        Reason.FINISHED_FIRST: f"First to the finish, in {clock_time(verdict.seconds)}",
        Reason.WENT_FURTHER: "By getting further",
        Reason.SCORED_MORE: "Level on bricks, and ahead on points",
        Reason.DEAD_HEAT: "Level on bricks and on points",
    }[verdict.reason]


def _does(lane: Lane, verb: str) -> str:
    return f"{lane.name} {verb}{'' if lane.name == 'You' else 's'}"
