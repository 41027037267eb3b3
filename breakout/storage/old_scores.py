"""Reads the scores of format 1, which had one table for each set and difficulty."""

from msgspec import Struct, field

from breakout.storage.level_set import CAMPAIGN
from breakout.storage.records import (
    Best,
    Conditions,
    Count,
    OldBest,
    Records,
    Score,
    Table,
    TableKey,
)


class _OldSet(Struct):
    title: str = ""
    tables: dict[str, list[Score]] = field(default_factory=dict)
    """By difficulty."""
    bests: dict[Count, Best] = field(default_factory=dict)
    """By the level's index."""


class OldRecords(Struct):
    sets: dict[str, _OldSet]

    def migrated(self) -> Records:
        tables = [
            Table(TableKey(key, Conditions("classic", difficulty), first_level=None), scores)
            for key, old in self.sets.items()
            for difficulty, scores in old.tables.items()
            if scores
        ]
        old_bests = {
            key: [_old_best(key, index, old.bests[index]) for index in sorted(old.bests)]
            for key, old in self.sets.items()
            if old.bests
        }
        return Records({key: old.title for key, old in self.sets.items()}, tables, {}, old_bests)


def _old_best(set_key: str, index: int, best: Best) -> OldBest:
    if set_key == CAMPAIGN and index < len(_OLD_CAMPAIGN):
        return OldBest(index, best, *_OLD_CAMPAIGN[index])
    return OldBest(index, best)


_OLD_CAMPAIGN = (
    ("40f004ca80e51354", "First Light"),
    ("c7f9a4dd97b32977", "Rainbow"),
    ("d1eacf408e3368c9", "Sweetheart"),
    ("079274f7d96b7afd", "Colonnade"),
    ("c607e9374391a550", "Short Fuse"),
    ("f38e7f01559579ff", "Regatta"),
    ("c00f3520cf9990fb", "Apple Tree"),
    ("f7ff61dcea60441f", "Monarch"),
    ("8fb1e25441f4d485", "Attic"),
    ("5b83d48b15c654c9", "Moonrise"),
    ("1e3dba71c87d19d9", "Window Box"),
    ("79a45fae175a0f61", "Beanstalk"),
    ("492bf2fbb695b858", "Jellyfish"),
    ("358d47d4ee5f7439", "Safecracker"),
    ("4a4549c537c457db", "Harbour"),
    ("85a4af7fe5e3c614", "Fireworks"),
    ("1b2cfdc7e3f8fd13", "Pinball"),
    ("23e3900e3f2825f2", "Volcano"),
    ("46a16602d1511434", "Hourglass"),
    ("761b77f1c014c275", "Stained Glass"),
    ("5116ad4d02382726", "Saturn"),
    ("749605bcad84953e", "Shooting Gallery"),
    ("794fe5e7e2da275b", "Rush Hour"),
    ("3d5ac4efd8171851", "Comet"),
    ("328f7c839dea95a1", "Toadstool"),
    ("80de8df448d2bfcf", "Lift-off"),
    ("84c07755de2bac81", "Geode"),
    ("d4eb78b4429aea21", "Snowflake"),
    ("fccead24d498c4a7", "Beehive"),
    ("96184d0349565ef7", "Peacock"),
    ("7c104b252db68c16", "Night Owl"),
    ("f4c3c798a3dcf11a", "Pistons"),
    ("0b460edd862b4128", "Eclipse"),
    ("44e71db1e8f091c8", "Waterfall"),
    ("8a60d6b41133404b", "Coral Reef"),
    ("6f25123cdc9d1576", "The Moat"),
    ("c695cadc8bcbcdb3", "Dragon"),
    ("5b62f7860f44fc37", "Clockwork"),
    ("36d213c8421ab40e", "Crown Jewels"),
    ("f7394bc678fda7a4", "The Summit"),
)
"""The fingerprint and name of each level of the campaign that shipped with format 1."""
