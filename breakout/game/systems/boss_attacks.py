"""An attack, from its warning to what it costs. `attacks.py` has the table."""

from breakout.game.events import Event, EventKind
from breakout.game.model.pieces import Boss
from breakout.game.model.rows import Attack
from breakout.game.model.state import State
from breakout.game.systems.comets import launch_comets
from breakout.game.systems.score import break_combo
from breakout.game.units import TICK


def press_attack(state: State, boss: Boss) -> None:
    if boss.next_attack is None:
        return
    attack, center = state.ruleset.attacks[boss.next_attack], state.bricks.boss_center
    boss.waited += 1
    if boss.ticks_to_attack == state.ruleset.warning_ticks:
        boss.marks = tuple(attack.aim(state))
        state.events.append(Event(EventKind.BOSS_WARNING, *center))
    elif boss.ticks_to_attack <= 0:
        state.events.append(Event(EventKind.BOSS_ATTACK, *center))
        if attack.land:
            for mark in boss.marks:
                attack.land(state, mark)
        if attack.reach:
            _settle(state, boss, attack)
        boss.attacks_made, boss.waited, boss.marks = boss.attacks_made + 1, 0, ()
    elif attack.reach and boss.marks:
        _stalk(state, boss, attack)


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
    """Whether some ball will not need the paddle until a while after the attack."""
    seconds = (boss.ticks_to_attack + state.ruleset.recovery_ticks) * TICK
    top = state.court.above_the_paddle
    stays_up = any(ball.vy >= 0 or ball.y + ball.vy * seconds > top for ball in state.balls)
    return stays_up and not state.modifiers.frozen


def _settle(state: State, boss: Boss, attack: Attack) -> None:
    paddle, ruleset = state.paddle, state.ruleset
    places = tuple(mark.x for mark in boss.marks)
    answered = attack.is_answered_at(paddle.x, paddle.half_width, places)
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
