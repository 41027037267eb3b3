"""What a user may say about how files are read, and which of it had no effect."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from breakout.formats.legend import parse_overrides
from breakout.formats.report import WHOLE_FILE, FileReport
from breakout.formats.wording import listed
from breakout.game.level import MAX_COLUMNS


class OptionValues(TypedDict, total=False):
    """The keyword arguments of `load_levels`, for code that only passes them on."""

    legend: str | None
    layer: str | Sequence[str] | None
    columns: int | None


class Options:
    """One serves all the files of a set, since an option need only matter to one of them."""

    def __init__(
        self,
        legend: str | None = None,
        layer: str | Sequence[str] | None = None,
        columns: int | None = None,
    ) -> None:
        """Raises ValueError."""
        if columns is not None and not 1 <= columns <= MAX_COLUMNS:
            raise ValueError(f"columns must be from 1 to {MAX_COLUMNS}, not {columns}")
        self.legend_text = legend or ""
        self.legend = parse_overrides(self.legend_text)
        self.layers = list(filter(None, [layer] if isinstance(layer, str) else layer or ()))
        self.columns = columns
        self._unused_symbols = set(self.legend)
        self._unused = {"layer"} if self.layers else set()
        if columns:
            self._unused.add("columns")

    def note_use(self, option: str) -> None:
        self._unused.discard(option)

    def note_symbols(self, symbols: Iterable[str]) -> None:
        if self._unused_symbols:
            self._unused_symbols.difference_update(symbols)

    def note_failure(self) -> None:
        """Any option may have been meant for the part of a file that was never reached."""
        self._unused_symbols.clear()
        self._unused.clear()

    def warn_of_unused(self, report: FileReport) -> None:
        """Call this once every file has been read."""
        if unused := [symbol for symbol in self.legend if symbol in self._unused_symbols]:
            report.warn(
                WHOLE_FILE,
                f"--legend has no effect for {listed(unused)}, which no cell "
                "holds; check the spelling and the letter case",
            )
        for option in sorted(self._unused):
            report.warn(WHOLE_FILE, f"--{option} has no effect: {_PURPOSES[option]}; leave it out")


_PURPOSES = {
    "layer": "it picks a layer of a Tiled map, or a named grid in JSON, XML or source code",
    "columns": "it reduces a picture, or cuts one long list of cells into rows",
}
