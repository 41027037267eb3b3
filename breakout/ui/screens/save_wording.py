"""A saved game in words."""

from breakout.language import tr, tr_count
from breakout.playthrough.modes import PRACTICE, SINGLE_LEVEL
from breakout.storage.save_file import SaveInfo
from breakout.ui.wording import set_name


def describe_save(save: SaveInfo) -> str:
    title = set_name(save.title, save.set_key)
    if save.mode == SINGLE_LEVEL.name:
        title = tr("{title} (single level)", title=title)
    elif save.mode == PRACTICE.name and not save.run:
        title = tr("{title} (practice)", title=title)
    return tr_count(
        "{title}, level {number}, {count} point",
        "{title}, level {number}, {count} points",
        save.score,
        title=title,
        number=save.level_number,
    )
