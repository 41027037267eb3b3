"""An attack, from its warning to what it costs. `attacks.py` has the table."""

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss
from breakout.game.model.rows import Attack
from breakout.game.model.state import State
from breakout.game.systems.comets import launch_comets
from breakout.game.systems.paddle import fence_span
from breakout.game.systems.score import break_combo
from breakout.game.units import TICK

_MARGIN = 50.0


def press_attack(state: State, boss: Boss) -> None:
    if boss.next_attack is None:
        return
    attack = state.ruleset.attacks[boss.next_attack]
    boss.waited += 1
    if boss.ticks_to_attack == state.ruleset.warning_ticks:
        boss.marks = tuple(attack.aim(state))
        state.events.append(Event(EventKind.BOSS_WARNING, *state.bricks.boss_center))
    elif boss.ticks_to_attack <= 0:
        state.events.append(Event(EventKind.BOSS_ATTACK, *state.bricks.boss_center))
        if attack.land:
            for mark in boss.marks:
                attack.land(state, mark)
        if attack.reach:
            _settle(state, boss, attack)
        boss.attacks_made, boss.waited, boss.marks = boss.attacks_made + 1, 0, ()
    elif attack.reach and boss.marks:
        _stalk(state, boss, attack)


def marked_attack(state: State) -> Attack | None:
    """One that the boss has announced, and that will hit the paddle's row at once."""
    boss, attacks = state.boss, state.ruleset.attacks
    attack = attacks.get(boss.next_attack or "") if boss and boss.marks else None
    return attack if attack and attack.reach else None


def safe_places(state: State) -> list[float]:
    """Where the paddle's centre would answer the attack whose marks hold still, if there is one."""
    boss, attack = state.boss, marked_attack(state)
    if not (boss and attack and boss.ticks_to_attack < state.ruleset.aimed_ticks):
        return []
    half_width, (left, right) = state.paddle.half_width, fence_span(state)
    away = 0 if attack.to_catch else half_width + attack.reach + _MARGIN
    places = {mark.x + side * away for mark in boss.marks for side in (-1, 1)}
    inside = {min(max(place, left + half_width), right - half_width) for place in places}
    # A place with less than a unit to spare is none.
    return sorted(x for x in inside if attack.is_answered_at(x, half_width + 1, boss.marks))


def _stalk(state: State, boss: Boss, attack: Attack) -> None:
    """The marks follow the paddle, and hold still only while the player is free to answer."""
    aimed_ticks = state.ruleset.aimed_ticks
    if boss.ticks_to_attack < aimed_ticks and not _is_free_to_answer(state, boss):
        boss.waited -= aimed_ticks - boss.ticks_to_attack
    if boss.ticks_to_attack >= aimed_ticks:
        boss.marks = tuple(attack.aim(state))
    elif boss.ticks_to_attack == aimed_ticks - 1:
        state.events.append(Event(EventKind.BOSS_AIMED, *state.bricks.boss_center))


def _is_free_to_answer(state: State, boss: Boss) -> bool:
    """There must be a place to go, and a ball that will not need the paddle until afterwards."""
    seconds = (boss.ticks_to_attack + state.ruleset.recovery_ticks) * TICK
    top = state.court.above_the_paddle
    stays_up = any(ball.vy >= 0 or ball.y + ball.vy * seconds > top for ball in state.balls)
    return stays_up and not state.modifiers.frozen and bool(safe_places(state))


def _settle(state: State, boss: Boss, attack: Attack) -> None:
    paddle, ruleset = state.paddle, state.ruleset
    answered = attack.is_answered_at(paddle.x, paddle.half_width, boss.marks)
    kind = EventKind.ATTACK_ANSWERED if answered else EventKind.ATTACK_SUFFERED
    state.events.append(Event(kind, paddle.x, paddle.y))
    if not answered:
        break_combo(state)
        boss.heal(ruleset.attack_heals)
        if attack.cost:
            attack.cost(state)
    elif attack.to_catch:
        state.stuck_ticks = 0
        launch_comets(state, ruleset.caught_comets, at_boss=True)
