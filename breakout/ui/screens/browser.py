"""The level browser. Only the chosen set is read, and only the levels in view are pictured."""

from functools import partial
from math import inf
from typing import NamedTuple

from breakout.art.palette import BAD, GOOD
from breakout.art.themes import Themes
from breakout.language import tr, tr_count, tr_in, tr_later
from breakout.playthrough.progress import Progress
from breakout.storage.installing import InstallError, uninstall
from breakout.storage.level_set import CAMPAIGN
from breakout.ui.app import App
from breakout.ui.file_picker import FilePicker
from breakout.ui.icons import medal_row, tag
from breakout.ui.level_picture import LevelPicture
from breakout.ui.play.starting import choose_how_to_play
from breakout.ui.screen import Question, Screen
from breakout.ui.screens.set_list import ListedSet, SetList, pick_another
from breakout.ui.set_loading import LoadedSet
from breakout.ui.tones import Tone
from breakout.ui.widgets.buttons import Button
from breakout.ui.widgets.layout import Column, Columns, Row, Stack
from breakout.ui.widgets.list_view import ListView
from breakout.ui.widgets.shortcut import Shortcut
from breakout.ui.widgets.text import CENTER, RIGHT, Line, Note, dotted
from breakout.ui.widgets.text_field import TextField
from breakout.ui.widgets.widget import Space, Widget
from breakout.ui.wording import chosen_conditions, describe_best, level_name

_LONGEST_QUERY = 18


class _Opened(NamedTuple):
    listed: ListedSet
    loaded: LoadedSet
    progress: Progress
    themes: Themes


class BrowserScreen(Screen):
    CAPTION = tr_later("Levels")

    def __init__(self, app: App, first_set: str = "") -> None:
        """`first_set` is the key of the set to open, in place of the one last seen."""
        super().__init__(app)
        habits = app.store.habits
        self._sets = SetList(app.store)
        self._rows = ListView(self._set_row, lambda _: self._enter_set(), follows_pointer=False)
        self._levels = ListView(self._level_card, self._play, cell_width=158)
        self._levels.on_reached = self._open
        self._search = TextField("", submit=self._enter_set, longest=_LONGEST_QUERY)
        self._search.changed = self._list_matches
        self._search.shortcut = Shortcut(self._toggle_search, "Tab", "start")
        self._opened: _Opened | None = None
        self._list_matches("", first_set or habits.last_set)
        self._enter_set()
        if self._selected and self._selected.key == habits.last_set:
            self._levels.select(habits.last_level)

    def content(self) -> Widget:
        is_favourite = self._selected and self._sets.is_favourite(self._selected)
        favour = tr_in("verb", "Unfavourite") if is_favourite else tr_in("verb", "Favourite")
        self._search.label, self._search.hint = tr("Search"), tr("Type part of a set's name")
        sets = Column(self._search, self._rows).wide(200)
        sets.most_height = 170 if self.app.canvas.is_narrow else inf
        return self.page(
            Columns(sets, self._about_set().wide(650).growing(), gap=12).growing(),
            buttons=[
                Button(favour, self._toggle_favourite, keys="F", button="x"),
                Button(tr("Random set"), self._pick_at_random, keys="R", button="y"),
                Button(
                    tr("Open a file"),
                    self._pick_a_file,
                    tr("Install a zip, or play any level file"),
                ),
                Button(
                    tr("Remove"),
                    self._ask_to_remove,
                    tr("Uninstall this set"),
                    keys="Del",
                    enabled=self._can_remove,
                ),
            ],
            width=1100,
            tall=True,
        )

    def back(self) -> None:
        if self._search.text or self._search.has_focus:
            self._search.set_text("")
            self.widgets.focus(self._rows)
        else:
            self.close()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self._rows.has_settled(delta_time):
            self._open()

    def on_show_view(self) -> None:
        if self._opened:
            self._opened = self._opened._replace(progress=self._progress(self._opened.loaded))

    def on_leave(self) -> None:
        if opened := self._current:
            habits = self.app.store.habits
            habits.last_set, habits.last_level = opened.listed.key, self._levels.index
            self.app.store.save_habits()

    @property
    def _selected(self) -> ListedSet | None:
        return self._found[self._rows.index] if self._found else None

    @property
    def _can_remove(self) -> bool:
        return bool(self._selected and self._selected.is_installed)

    @property
    def _current(self) -> _Opened | None:
        """None until the selected set has been read."""
        return self._opened if self._opened and self._opened.listed == self._selected else None

    def _set_row(self, index: int) -> Widget:
        listed = self._found[index]
        title = Line(listed.shown_title, 17, face="regular" if listed.is_community else "bold")
        return Row(title.growing(), Line("♥", 17, BAD) if self._sets.is_favourite(listed) else None)

    def _about_set(self) -> Widget:
        """Until the selected set has been read, the last one stays."""
        if not (opened := self._opened) or not self._found:
            return Column(Note(tr("No set has such a name"), CENTER), align=CENTER)
        listed, levels = opened.listed, opened.progress.levels
        title = Line(listed.shown_title, 25, Tone.ACCENT, "bold")
        if not levels:
            why = opened.loaded.complaint or ""
            if listed.path == self.app.store.levels_folder and not opened.loaded.reports:
                why = tr(
                    "Levels that you make in the editor show here, "
                    "as do files that you put in {folder}",
                    folder=listed.path,
                )
            return Column(title, Space(), Note(why, CENTER), Space())
        of_level = levels[self._levels.index].author
        author = listed.author or of_level
        facts = dotted(
            tr("LBreakout set") if listed.is_community else "",
            tr_count(
                "{cleared} of {count} level cleared",
                "{cleared} of {count} levels cleared",
                len(levels),
                cleared=len(opened.progress.cleared),
            ),
            tr("by {author}", author=author) if author else "",
            listed.version and tr("version {version}", version=listed.version),
            tr("this level by {author}", author=of_level) if of_level not in ("", author) else "",
        )
        description = Note(listed.description) if listed.description else None
        return Column(Column(title, Line(facts, 16, Tone.MUTED), description, gap=0), self._levels)

    def _level_card(self, index: int) -> Widget:
        assert self._opened
        progress = self._opened.progress
        level, best = progress.levels[index], progress.bests.get(index)
        if best:
            result = describe_best(best)
        elif index in progress.cleared:
            result = tr("Cleared · {score}", score=progress.cleared[index])
        elif level.is_tower:
            result = tr("A tower")
        else:
            result = tr_count("{count} brick", "{count} bricks", level.breakable)
        medals = Row(medal_row(progress, index, 20), align=RIGHT) if best else None
        marks = Column(Row(tag(str(index + 1))), Space(), medals, padding=-2)
        picture = LevelPicture(level, self._opened.themes.for_level(level, index), 100)
        return Column(
            Stack(picture, marks),
            Line(level_name(level), 16, face="bold"),
            Line(result, 14, GOOD if best else Tone.MUTED),
            gap=1,
        )

    def _list_matches(self, query: str, key: str = "") -> None:
        """With the query gone, the set that was found stays selected."""
        if not (query or key) and self._opened:
            key = self._opened.listed.key
        self._found = self._sets.matching(query)
        keys = [listed.key for listed in self._found]
        self._rows.fill(len(keys), keys.index(key) if key in keys else 0)

    def _toggle_search(self) -> None:
        self.widgets.focus(self._rows if self._search.has_focus else self._search)
        if self.app.devices.using_controller:
            self._search.show_keys()

    def _toggle_favourite(self) -> None:
        """It keeps its row until the list is next made, so that browsing can go on from it."""
        if self._selected:
            self._sets.toggle_favourite(self._selected)

    def _pick_a_file(self) -> None:
        self.open(FilePicker(self.app))

    def _ask_to_remove(self) -> None:
        if listed := self._selected:
            answers = {tr("Cancel"): None, tr("Remove it"): partial(self._remove, listed)}
            heading = tr("Remove {title}?", title=listed.shown_title)
            self.open(Question(self.app, heading, tr("Your scores and saves stay."), answers))

    def _remove(self, listed: ListedSet) -> None:
        try:
            kept = uninstall(self.app.store, listed.path)
        except InstallError as error:
            self.app.notices.add(tr("Nothing was removed: {error}", error=error))
        else:
            self.give_way_to(BrowserScreen(self.app, CAMPAIGN))
            self.app.notices.add(tr("Removed. Its zip is now {path}", path=kept))

    def _pick_at_random(self) -> None:
        self._rows.select(pick_another(self._found, self._rows.index))
        self._enter_set()

    def _enter_set(self) -> None:
        self._open()
        self.widgets.focus(self._levels if self._current and self._levels.length else self._rows)

    def _open(self) -> None:
        if self._current is None and (listed := self._selected):
            loaded, themes = self._sets.load(listed), self.app.appearance.read_themes(listed.path)
            self._opened = _Opened(listed, loaded, self._progress(loaded), themes)
            self._levels.fill(len(loaded.level_set.levels), 0)
            if loaded.level_set.levels and loaded.complaint:
                self.app.notices.add(loaded.complaint)

    def _progress(self, loaded: LoadedSet) -> Progress:
        return Progress(self.app.store, loaded.level_set, chosen_conditions(self.app.settings))

    def _play(self, index: int) -> None:
        if self._current is None:
            self._enter_set()
        elif (level_set := self._current.loaded.level_set).levels[index].breakable:
            choose_how_to_play(self.app, level_set, index)
        else:
            self.app.notices.add(tr("This level has no brick to break."))
