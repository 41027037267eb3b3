"""A race in words."""

from breakout.game.game import Game
from breakout.game.units import TICK_RATE
from breakout.language import title_of, tr, tr_count, tr_later
from breakout.playthrough.race.lanes import Lane, Racer
from breakout.playthrough.race.plans import RacePlan, ReplayPlan
from breakout.playthrough.race.referee import Race, Reason, Verdict
from breakout.ui.race.devices import Device
from breakout.ui.widgets.text import dotted
from breakout.ui.wording import clock_time, set_name

IF_ONE_HALTS = tr_later("If one side runs out of lives, the other wins by getting further.")


def name(lane: Lane) -> str:
    match lane.racer:
        case Racer.YOU:
            return tr("You")
        case Racer.PLAYER:
            return tr("Player {number}", number=lane.name)
        case Racer.AUTOPILOT:
            # Translators: {skill} is Weak, Average or Good. "Autopilot ({skill})" will do.
            return tr("{skill} autopilot", skill=title_of(lane.name))
        case Racer.FILE:
            return lane.name


def goal(levels: int) -> str:
    if levels == 1:
        return tr("The first to clear the level wins")
    return tr_count(
        "The first to clear {count} level wins", "The first to clear {count} levels wins", levels
    )


def course(plan: RacePlan, race: Race) -> str:
    first, last = race.levels[0] + 1, race.levels[-1] + 1
    title = set_name(plan.title)
    if first == last:
        levels = tr("{title}, level {number}", title=title, number=first)
    else:
        levels = tr("{title}, levels {first} to {last}", title=title, first=first, last=last)
    return dotted(levels, title_of(plan.difficulty))


def small_print(plan: RacePlan, race: Race) -> list[str]:
    if not isinstance(plan, ReplayPlan):
        return [tr(IF_ONE_HALTS)]
    lines = [tr("If the replay stops short, or you run out of lives, whoever gets further wins.")]
    if plan.replay.first_tick:
        lines.append(tr("It was recorded from part-way through a game. You start there too."))
    if run := race.lanes[0].game.run:
        if run.paddle:
            paddle = title_of(run.paddle)
            lines.append(
                tr(
                    "Both sides play tier {tier}, with the {name} paddle.",
                    tier=run.tier,
                    name=paddle,
                )
            )
        elif run.tier:
            lines.append(tr("Both sides play tier {tier}, with the usual paddle.", tier=run.tier))
        lines.append(tr("You choose your own perks, and the race waits while you do."))
    return lines


def controls(device: Device, game: Game) -> list[str]:
    lines = [how_to_move(device), tr("{key}: serve and shoot", key=device.label("fire"))]
    if game.modifiers.charge_rate:
        lines.append(how_to_beam(device))
    return lines


def how_to_move(device: Device) -> str:
    return tr("{keys}: move", keys=device.label("move"))


def how_to_beam(device: Device) -> str:
    return tr("{key}: beam", key=device.label("special"))


def rival(plan: RacePlan) -> list[str]:
    lines = [tr("The same levels, rules and seed")]
    if isinstance(plan, ReplayPlan):
        lines.append(_ending(plan))
    return lines


def _ending(plan: ReplayPlan) -> str:
    end = plan.ending
    time = clock_time((end.tick - plan.replay.first_tick) / TICK_RATE)
    if end.won:
        # Translators: the replay that is raced against. {time} is such as 2:05.
        return tr_count(
            "It finishes after {time}, with {count} point",
            "It finishes after {time}, with {count} points",
            end.score,
            time=time,
        )
    # Translators: the replay that is raced against. {time} is such as 2:05.
    return tr_count(
        "It stops on level {number} after {time}, with {count} point",
        "It stops on level {number} after {time}, with {count} points",
        end.score,
        number=end.level_index + 1,
        time=time,
    )


def standing(race: Race) -> str:
    if race.leader is None:
        return tr("Neck and neck")
    leader = race.lanes[race.leader]
    if leader.racer is Racer.YOU:
        return tr_count("You lead by {count} brick", "You lead by {count} bricks", race.lead)
    return tr_count(
        "{name} leads by {count} brick",
        "{name} leads by {count} bricks",
        race.lead,
        name=name(leader),
    )


def to_pass(race: Race) -> str:
    """For a side that has halted, and is not yet behind."""
    # Translators: the bricks that the other side must still break to overtake this one.
    return tr_count("{count} more to pass it", "{count} more to pass it", race.lead + 1)


def outcome(race: Race, verdict: Verdict) -> str:
    if verdict.winner is None:
        return tr("A dead heat")
    winner = race.lanes[verdict.winner]
    return tr("You win") if winner.racer is Racer.YOU else tr("{name} wins", name=name(winner))


def reason(verdict: Verdict) -> str:
    return {
        Reason.FINISHED_FIRST: tr(
            "First to the finish, in {time}", time=clock_time(verdict.seconds)
        ),
        # Translators: how the race was won.
        Reason.WENT_FURTHER: tr("By getting further"),
        # Translators: "level" means equal.
        Reason.SCORED_MORE: tr("Level on bricks, and ahead on points"),
        # Translators: "level" means equal.
        Reason.DEAD_HEAT: tr("Level on bricks and on points"),
    }[verdict.reason]
