"""The ways to play. Each is a row that says what is played, what is kept and how it ends."""

from dataclasses import dataclass

from breakout.game.rules import Rules


@dataclass(frozen=True, kw_only=True)
class Mode:
    name: str
    """Saves store it."""
    whole_set: bool = True
    """Whether the set's later levels follow the first."""
    slot_suffix: str | None = None
    """Keeps its saves apart from those of other modes. With None it is not saved."""
    sets_bests: bool = False
    ranked: bool = False
    """Whether its score may enter a high-score table."""
    in_history: bool = False
    """Whether it enters the history of runs, and so unlocks perks."""
    rewinds: bool = False
    replay_name: str = "last-game"
    returns_to_editor: bool = False
    """On Escape or at its end, in place of the pause menu and the summary."""

    def slot(self, set_key: str, first_level: int) -> str | None:
        """Where it is saved. A game that starts part-way never meets one from the start."""
        if self.slot_suffix is None:
            return None
        start = f"/from-{first_level + 1}" if first_level and self.whole_set else ""
        return set_key + self.slot_suffix + start


CAMPAIGN = Mode(name="campaign", slot_suffix="", sets_bests=True, ranked=True)
"""Any set, played through: the shipped one or another."""
SINGLE_LEVEL = Mode(name="single level", whole_set=False, slot_suffix="/single", sets_bests=True)
PRACTICE = Mode(name="practice", slot_suffix="/practice", sets_bests=True, rewinds=True)
RUN = Mode(name="run", slot_suffix="", in_history=True)
DAILY_RUN = Mode(name="daily run", slot_suffix="", in_history=True)
TEST_PLAY = Mode(name="test play", rewinds=True, replay_name="last-test", returns_to_editor=True)
WATCH = Mode(name="watch", rewinds=True, replay_name="last-test")
"""`play --watch`, which starts afresh whenever the file is saved."""
AUTOPILOT = Mode(name="autopilot", rewinds=True)

MODES = {
    mode.name: mode
    for mode in (CAMPAIGN, SINGLE_LEVEL, PRACTICE, RUN, DAILY_RUN, TEST_PLAY, WATCH, AUTOPILOT)
}


def usual_mode(difficulty: str) -> Mode:
    """A game that cannot be lost is practice."""
    return PRACTICE if Rules.preset(difficulty).endless_lives else CAMPAIGN
