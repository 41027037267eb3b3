"""Records such as `colors = {1: "red"}`, which say what the symbols near them mean."""

import re

from breakout.formats.layout import Layout
from breakout.formats.legend import Entry, Legend
from breakout.formats.nested.cells import refined
from breakout.formats.nested.records import describe
from breakout.formats.nested.search import Found
from breakout.formats.nested.tree import Value
from breakout.formats.options import Options
from breakout.formats.report import FileReport
from breakout.formats.symbols import spelled_out

_LEGEND_KEY = re.compile("legend|key|(?:brick)?(?:palette|colou?r(?:s|map)|types)")
_MOST_ENTRIES = 256


class OwnLegends:
    def __init__(self, report: FileReport, options: Options) -> None:
        self._report, self._options = report, options
        self._by_holder: dict[Value, Legend] = {}
        self.records: list[Value] = []
        """Those that were understood."""
        self.entries: dict[str, Entry] = {}
        """What the symbols that `applied` has written mean."""

    def of(self, found: Found) -> Legend:
        """The record nearest to a layout wins."""
        legend: dict[str, Entry] = {}
        for holder in found.path[:-1]:
            if holder not in self._by_holder:
                self._by_holder[holder] = self._legend_in(holder)
            legend |= self._by_holder[holder]
        return legend

    def applied(self, found: Found, layout: Layout) -> Layout:
        """Levels may give one symbol different meanings, so each meaning gets a symbol."""
        legend = self.of(found)
        names = {
            symbol: repr(entry)
            for symbol, entry in legend.items()
            if symbol not in self._options.legend
        }
        if not names:
            return layout
        self.entries |= {name: legend[symbol] for symbol, name in names.items()}
        return layout._replace(
            rows=[[names.get(cell, cell) for cell in row] for row in layout.rows]
        )

    def _legend_in(self, holder: Value) -> Legend:
        legend: dict[str, Entry] = {}
        for record in holder.items:
            if _LEGEND_KEY.fullmatch(record.name):
                items = record.items[:_MOST_ENTRIES]
                if entries := {i.key: entry for i in items if i.key and (entry := self._entry(i))}:
                    legend |= entries
                    self.records.append(record)
        return {**{symbol.swapcase(): entry for symbol, entry in legend.items()}, **legend}

    def _entry(self, item: Value) -> Entry | None:
        symbol, details, _ = describe(item)
        entry = spelled_out(symbol)
        return entry and refined(self._report, entry, details, item.place)
