"""A level being edited: saving it, keeping its draft, and asking before anything is lost."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from breakout.editing.design import Design
from breakout.editing.drafts import Draft
from breakout.editing.level_file import ChangedOnDiskError, LevelFile, SaveError
from breakout.editing.undo import UndoHistory
from breakout.formats import LevelError
from breakout.formats.set_file import describe_set
from breakout.game.level import Level
from breakout.language import tr, tr_in
from breakout.storage.files import write_atomically
from breakout.ui.app import App
from breakout.ui.screen import Question

_SECONDS_BETWEEN_DRAFTS = 0.5

Then = Callable[[], None] | None
Answers = dict[str, Then]


class Document:
    def __init__(self, app: App, file: LevelFile, say: Callable[[str], None]) -> None:
        self.file = file
        self.history = UndoHistory(file.saved)
        self._app, self._store, self._say = app, app.store, say
        self._draft = Draft(self._store.drafts_folder, file)
        self._drafted: Design | None = None
        """What the draft holds, once the writer thread has caught up."""
        self._draft_wait = 0.0
        self._compared: tuple[Design, Design, bool] = file.saved, file.saved, False
        self._set = describe_set(file.path.parent)
        self._abandoned = False
        """From the answer Discard until the editor closes, or turns out to stay open."""
        self._question: Question | None = None
        self._store.background.submit(self._draft, self._draft.prepare)

    @property
    def unsaved(self) -> bool:
        design, saved = self.history.design, self.file.saved
        if self._compared[0] is not design or self._compared[1] is not saved:
            self._compared = design, saved, design != saved
        return self._compared[2]

    @property
    def _has_work_to_keep(self) -> bool:
        return self.unsaved and not self._abandoned

    def themed(self, level: Level) -> Level:
        """With its set's theme, if it names none."""
        return self._set.themed([level])[0]

    @property
    def folder_for_copies(self) -> Path:
        return self._store.levels_folder if self.file.is_protected else self.file.path.parent

    def update(self, seconds: float) -> None:
        self._abandoned = False  # Another editor's question has kept the window open.
        self._draft_wait -= seconds
        if self._draft_wait <= 0 and self.history.design is self.history.committed:
            self.keep_draft()

    def keep_draft(self) -> None:
        """Bring the draft up to date, on the writer thread."""
        wanted = self.history.design if self._has_work_to_keep else None
        if wanted is not self._drafted:
            self._drafted, self._draft_wait = wanted, _SECONDS_BETWEEN_DRAFTS
            draft = self._draft
            job = partial(self._write_draft, draft, wanted) if wanted else draft.discard
            self._store.background.submit(draft, job)

    def offer_draft(self, if_none: Then = None) -> None:
        """The work comes back as one step, so that no answer to the question can lose it.

        `if_none` is called if there is no draft to restore, or every one is discarded.
        """
        self._store.background.wait()
        try:
            found = self._draft.recover()
        except LevelError as error:
            self._draft.set_aside()
            self._app.notices.add(
                tr("Unsaved work was found, but cannot be read: {error}", error=error.message)
            )
            found = None
        if found is None:
            if if_none:
                if_none()
            return
        self._drafted = found.design
        self.history.do(found.design)
        if not self.unsaved:
            self.keep_draft()
            self.offer_draft(if_none)
            return
        name, current = self.file.path.name, self.file.fingerprint
        if if_none:
            detail = tr(
                "The editor stopped before {file} was saved. That file has an error now, so your "
                "work can only be saved as a copy. If you discard it, the editor closes.",
                file=name,
            )
        elif found.fingerprint != current:
            detail = tr(
                "The editor stopped before {file} was saved. "
                "Another program has changed the file since.",
                file=name,
            )
            self.file.fingerprint = found.fingerprint
        else:
            detail = tr("The editor stopped before {file} was saved.", file=name)

        def discard() -> None:
            self.file.fingerprint = current
            self.history.undo()
            # Several editors may each have left a draft of this level.
            self.keep_draft()
            self.offer_draft(if_none)

        answers = {tr("Restore it"): None, tr("Discard it"): discard}
        self._ask(tr("Restore your unsaved work?"), detail, answers)

    def save(self, then: Then = None, *, overwrite: bool = False) -> None:
        file = self.file
        if file.is_read_only:
            self._save_copy(then)
            return
        if file.exists and not self.unsaved and os.path.lexists(file.path) and not overwrite:
            self._say(tr("{file} has no changes to save", file=file.path.name))
            return
        copy = partial(self._save_copy, then)
        try:
            file.save(self.history.design, write_atomically, overwrite=overwrite)
        except ChangedOnDiskError:
            self._ask(
                tr("Another program has changed this file"),
                tr("Saving over {file} would lose that program's changes.", file=file.path.name),
                {
                    tr("Cancel"): None,
                    tr("Save mine as a copy"): copy,
                    tr("Overwrite the file"): partial(self.save, then, overwrite=True),
                },
            )
        except SaveError as error:
            detail = tr("{file} is as it was: {error}.", file=file.path.name, error=error)
            answers: Answers = {tr("Save a copy"): copy, tr("Cancel"): None}
            self._ask(tr("The level cannot be saved"), detail, answers)
        else:
            self._say(tr("Saved {file}", file=file.path))
            self._after_saving(then)

    def save_as(self, path: Path) -> None:
        def write() -> None:
            try:
                self._move_to(path, None)
            except SaveError as error:
                self._ask(tr("The level was not saved"), f"{path}: {error}.", {tr("Back"): None})

        if (
            os.path.realpath(path) == os.path.realpath(self.file.path)
            and not self.file.is_read_only
        ):
            self.save()
        elif os.path.lexists(path):
            detail = tr("There is a file {file} already.", file=path)
            answers = {tr("Cancel"): None, tr("Replace it"): write}
            self._ask(tr("Replace that file?"), detail, answers)
        else:
            write()

    def confirm_leaving(self, leave: Callable[[], None]) -> bool:
        """True if nothing would be lost. Otherwise it asks, and may call `leave` later."""

        def abandon() -> None:
            self._abandoned = True
            leave()

        if self._has_work_to_keep and self._question not in [*self._app.screens]:
            answers: Answers = {
                tr_in("editor", "Save"): partial(self.save, leave),
                tr_in("editor", "Discard"): abandon,
                tr("Keep editing"): None,
            }
            detail = tr("{file} has unsaved work.", file=self.file.path.name)
            self._ask(tr("Save your changes?"), detail, answers)
        return not self._has_work_to_keep

    def close(self) -> None:
        """Any work that is still unsaved is left for the next editor of this level."""
        self.keep_draft()
        self._store.background.submit((self._draft, "release"), self._draft.release)

    def rescue(self) -> str | None:
        self.close()
        if not self._has_work_to_keep:
            return None
        return f"Your unsaved work will be offered back by: breakout edit {self.file.path}"

    def _save_copy(self, then: Then) -> None:
        """If one folder cannot be written, the player's own levels folder may be."""
        for folder in (self.folder_for_copies, self._store.levels_folder):
            try:
                self._move_to(self.file.path_for_copy(folder), then)
            except SaveError as error:
                failure = str(error)
            else:
                return
        self._app.notices.add(tr("The level was not saved: {error}", error=failure))

    def _move_to(self, path: Path, then: Then) -> None:
        self.file.save_as(self.history.design, write_atomically, path)
        self._set = describe_set(path.parent)
        self._app.notices.add(tr("Saved as a new file: {file}", file=path))
        self.keep_draft()
        self._draft = Draft(self._store.drafts_folder, self.file)
        self._after_saving(then)

    def _after_saving(self, then: Then) -> None:
        self.keep_draft()
        if then:
            then()

    def _write_draft(self, draft: Draft, design: Design) -> None:
        try:
            draft.write(design, write_atomically)
        except OSError as error:
            self._store.disk.report_failure(draft.path, error)

    def _ask(self, heading: str, detail: str, answers: Answers) -> None:
        self.keep_draft()
        self._question = Question(self._app, heading, detail, answers)
        self._app.screens.push(self._question)
