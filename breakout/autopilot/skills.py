"""The table of human skills. It is a model, and was not calibrated against people."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True, kw_only=True)
class Skill:
    reaction_seconds: float
    """From seeing something to moving the hand."""
    misjudgement: float
    """The typical error in a landing place, as a share of the way that the ball has yet to fly."""
    hand_speed: float
    """Units a second. The arrow keys give 700."""
    shake: float
    """The typical error of a movement, as a share of its length."""
    seconds_between_glances: float
    glance_seconds: float
    """How long the eyes are off the court, on average."""
    widest_aim: float
    """How far from the paddle's middle it dares to take a ball, as a share of half the paddle."""
    caution_seconds: float
    """It goes for a drop if it expects to be back this long before the ball."""
    wariness: float
    """The share of harmful drops that it notices."""


SKILLS = {
    "weak": Skill(
        reaction_seconds=0.25,
        misjudgement=0.14,
        hand_speed=700,
        shake=0.2,
        seconds_between_glances=15,
        glance_seconds=0.5,
        widest_aim=0.2,
        caution_seconds=0.1,
        wariness=0.4,
    ),
    "average": Skill(
        reaction_seconds=0.22,
        misjudgement=0.1,
        hand_speed=900,
        shake=0.15,
        seconds_between_glances=20,
        glance_seconds=0.4,
        widest_aim=0.4,
        caution_seconds=0.2,
        wariness=0.7,
    ),
    "good": Skill(
        reaction_seconds=0.2,
        misjudgement=0.07,
        hand_speed=1200,
        shake=0.1,
        seconds_between_glances=40,
        glance_seconds=0.3,
        widest_aim=0.6,
        caution_seconds=0.3,
        wariness=0.9,
    ),
}
