"""Brings what older releases stored up to date.

A step turns plain JSON data into the same in today's names and shapes, and leaves its input as it
was. What only playing could mend, it marks with a flag. A field that is merely new needs no step,
only a default. The result is checked as a file of today's is.
"""

from collections.abc import Callable
from typing import Any

FORMAT = 3
"""Of every file and snapshot. Once it is released, a change to what is stored raises it."""

Data = dict[str, Any]


def migrate(kind: str, data: Data) -> Data:
    """Its `format` stays the one that it was written in. Raises ValueError if it is damaged."""
    for step_kind, last_format, step in _STEPS:
        if step_kind == kind and data["format"] <= last_format:
            try:
                data = step(data)
            except (AttributeError, LookupError, TypeError, ValueError) as error:
                raise ValueError(f"it is not as format {data['format']} has it: {error}") from None
    return data


def may_lack(snapshot: Data, name: str) -> bool:
    """Whether a field may be newer than the snapshot, and so takes its default."""
    return snapshot["format"] < FORMAT and name not in _ALWAYS_STORED.split()


_ALWAYS_STORED = """
    tick score lives level_index level_start_tick level_start_score combo best_combo flight_ticks
    gun_ready_at ball_speed effects drops shots fuses top_speed random_drops endless_lives
    paddle_width vx vy speed held_at scored last_mover last_mover_at age phase_index hurt_at
    attacks_made waited
"""


def _renamed(old: Data, **old_names: str) -> Data:
    kept = {name: old[name] for name in old if name not in old_names.values()}
    return kept | {name: old[old_name] for name, old_name in old_names.items()}


def _snapshot_1(old: Data) -> Data:
    return old | {"drops": [drop | {"speed": 170.0} for drop in old["drops"]]}


def _snapshot_2(old: Data) -> Data:
    new = _renamed(old, status="phase", status_since="phase_since", lull_ticks="dry_ticks")
    new["dice"] = {"state": old["dice"]}
    new["balls"] = [_renamed(ball, stalled_since="useful_at") for ball in old["balls"]]
    if boss := old.get("boss"):
        new["boss"] = boss | {"marks": [[mark["x"], mark["y"]] for mark in boss["marks"]]}
    if run := old.get("run"):
        new["run"] = {"seed": run["seed"], "pool": run["pool"]}
        new |= {"perks": run["perks"], "perk_counts": run["counts"], "offers": run["offers"]}
    return new


def _replay_1(old: Data) -> Data:
    """Being shut out by moving walls then allowed no skip, though `classic` now does."""
    return old | {"rules": "classic", "skips_when_stuck": False}


def _replay_2(old: Data) -> Data:
    """The speed was not recorded."""
    return old | {"speed": 100, "theme_count": 0, "carries_themes": False}


def _save_1(old: Data) -> Data:
    return old | {
        "slot": old["set_key"] + ("/second" if old.get("second") else ""),
        "mode": "practice" if old["difficulty"] == "practice" else "campaign",
        "rules": "classic",
        "speed": 100,
        "first_level": None,
        "last_level_number": old["level_count"],
        "life_lost": True,  # It is not known, and a medal is not given on a guess.
    }


def _scores_1(old: Data) -> Data:
    """It had a table for each set and difficulty, and knew a level only by its place in its set."""
    new: Data = old | {"titles": {}, "tables": [], "bests": {}, "old_bests": {}}
    for key, of_set in old["sets"].items():
        new["titles"][key] = of_set.get("title", "")
        for difficulty, scores in of_set.get("tables", {}).items():
            conditions = {"rules": "classic", "difficulty": difficulty}
            table_key = {"set_key": key, "conditions": conditions, "first_level": None}
            if scores:
                new["tables"].append({"key": table_key, "scores": scores})
        bests = {int(index): best for index, best in of_set.get("bests", {}).items()}
        for index in sorted(bests):
            old_best = {"index": index, "best": bests[index]}
            if key == "campaign" and index < len(_OLD_CAMPAIGN):
                old_best["fingerprint"], old_best["level_name"] = _OLD_CAMPAIGN[index]
            new["old_bests"].setdefault(key, []).append(old_best)
    return new


_STEPS: tuple[tuple[str, int, Callable[[Data], Data]], ...] = (
    ("snapshot", 1, _snapshot_1),
    ("snapshot", 2, _snapshot_2),
    ("replay", 1, _replay_1),
    ("replay", 2, _replay_2),
    ("save", 1, _save_1),
    ("scores", 1, _scores_1),
)
"""A kind of data, the last format that needs the step, and the step."""

REWORKED = {
    "2d4b9cf4ad00347d": "fef0c24e6e7db857",  # Queen Bee
    "8f48a57616a164b1": "58aabb78c59fbca0",  # King Crab
    "f2b9b07182054074": "bdabc374bbdbefc1",  # Iron Golem
    "dcb90c33793ccd21": "d22352775cc66365",  # Mammoth
    "c5a1cb49bfa23744": "f87fb11d64865dfd",  # Star Eater
}
"""For a campaign level that has changed, its fingerprint and the one that it was released with.

It goes on under the old one, so that its medals stay.
"""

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
