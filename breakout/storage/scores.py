"""Reading the file of high scores and bests, in any of its formats."""

from pathlib import Path

from breakout.storage import documents
from breakout.storage.old_scores import OldRecords
from breakout.storage.records import Records

KIND = "scores"


def read_scores(path: Path) -> Records:
    data = documents.read_plain(path)
    if documents.format_of(KIND, data) == 1:
        return documents.parse(data, OldRecords).migrated()
    return documents.parse(data, Records)
