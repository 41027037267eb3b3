"""What the player has chosen."""

from typing import Annotated

import msgspec
from msgspec import Meta

from breakout.formats import printable
from breakout.game.rulesets import DIFFICULTIES, RULESETS
from breakout.storage.documents import PlainFile

EFFECTS = ("auto", "full", "low")


_Word = Annotated[str, Meta(max_length=100)]
_Keys = Annotated[list[_Word], Meta(max_length=100)]


class Settings(PlainFile):
    KIND = "settings"

    difficulty: str = "normal"
    volume: Annotated[int, Meta(ge=0, le=100)] = 70
    muted: bool = False
    reduced_motion: bool = False
    game_speed: Annotated[int, Meta(ge=50, le=100)] = 100
    """In percent."""
    fullscreen: bool = False
    player_name: _Word = ""
    keys: Annotated[dict[_Word, _Keys], Meta(max_length=100)] = msgspec.field(default_factory=dict)
    """Key names for each action that was rebound."""
    capture_mouse: bool = msgspec.field(default=True, name="hold_mouse")
    """A stored "capture_mouse" is not read: release 1 wrote false there without being asked."""
    ruleset: str = "modern"
    """Of new games."""
    music_volume: Annotated[int, Meta(ge=0, le=100)] = 80
    """In percent of `volume`."""
    theme: _Word = ""
    """The name of the theme for every level. Without one, each level has its own."""
    effects: str = "auto"
    mouse_speed: Annotated[int, Meta(ge=30, le=300)] = 100
    """In percent, while the mouse is captured."""
    language: _Word = ""
    """A code such as `pt_BR`. Without one, the system's."""

    def __post_init__(self) -> None:
        if self.difficulty not in DIFFICULTIES:
            raise ValueError(f"difficulty must be one of {', '.join(DIFFICULTIES)}")
        if self.ruleset not in RULESETS:
            raise ValueError(f"ruleset must be one of {', '.join(RULESETS)}")
        if self.effects not in EFFECTS:
            raise ValueError(f"effects must be one of {', '.join(EFFECTS)}")
        self.player_name = printable(self.player_name)


def only_valid(settings: Settings) -> Settings:
    """A value out of bounds is stored as its default, or it would cost the rest at next start."""
    valid = Settings()
    for field in msgspec.structs.fields(Settings):
        try:
            alone = msgspec.convert({field.encode_name: getattr(settings, field.name)}, Settings)
            setattr(valid, field.name, getattr(alone, field.name))
        except (msgspec.ValidationError, UnicodeError):
            continue
    return valid
