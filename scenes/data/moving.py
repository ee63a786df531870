"""Backing up and restoring from Settings, as for a move to another computer."""

import os
import time
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from game.store.backups.archive import SECRETS
from game.store.backups.making import make_backup
from game.store.backups.parts import GAME, BackupError
from game.store.backups.places import new_backup_in
from game.store.backups.restoring import Restore
from game.store.backups.unpacking import Contents
from game.store.exports import export_folder
from game.words import counted
from scenes.data.choosing import WhereToSave, WhichBackup, day_and_time
from scenes.data.working import Report, Working, as_sentence
from scenes.dialogs import Confirm, Menu, MenuItem
from scenes.navigator import Place
from scenes.room_screen import RoomScreen
from scenes.services import Services
from scenes.widgets.button import Callback

_NOT_RESTORED = "Not restored"


def why_not_back_up(services: Services) -> str | None:
    return None if services.store.home else "Another window has the saved games. Use that one."


def why_not_restore(services: Services) -> str | None:
    rooms = (scene for scene in services.app.stack if isinstance(scene, RoomScreen))
    if any(room.online for room in rooms):
        return "Leave the online room first."
    if services.store.home and not services.store.folder:
        return "The data folder cannot be written to."
    return why_not_back_up(services)


def open_menu(services: Services) -> None:
    items = [
        MenuItem(
            "Back up",
            partial(offer_backup, services),
            "To one file, to keep or to take to another computer",
            disabled_reason=why_not_back_up(services),
        ),
        MenuItem(
            "Restore",
            partial(offer_restore, services),
            "From a backup, in place of what is here",
            disabled_reason=why_not_restore(services),
        ),
        MenuItem("Cancel"),
    ]
    home = services.store.home
    menu = Menu(services, "Backup", items, f"Your data is in {home}" if home else "")
    menu.width = 900
    services.app.stack.push(menu)


def offer_backup(services: Services) -> None:
    text = "One file holds your games, history, settings and sign-ins."

    def save(place: Path) -> None:
        services.store.flush()
        work = partial(_back_up, services.store.home, place)
        services.app.stack.push(Working(services, "Backing up", "Not backed up", work, report))

    def report(made: tuple[Path, Contents]) -> None:
        file, contents = made
        rounds = counted(contents.counts[GAME], "round")
        words = f"Saved as {file.name}, with {rounds},\nin {file.parent}\n{SECRETS}"
        if services.store.fault:
            words += " It lacks whatever the game has not been able to save."
        chooser.dismiss()
        services.app.stack.push(Report(services, "Backed up", words))

    chooser = WhereToSave(services, "Back up", text, save)
    services.app.stack.push(chooser)


def offer_restore(services: Services) -> None:
    text = "Choose a backup. You are asked before anything changes."
    services.app.stack.push(WhichBackup(services, "Restore", text, partial(restore, services)))


def restore(services: Services, file: Path) -> None:
    folder = services.store.folder
    assert folder is not None

    def ask(checked: Restore) -> None:
        services.app.stack.push(_Replace(services, checked))

    work = partial(Restore, file, folder, [GAME])
    services.app.stack.push(Working(services, "Checking the backup", _NOT_RESTORED, work, ask))


class _Replace(Confirm):
    width = 1000

    def __init__(self, services: Services, checked: Restore) -> None:
        theirs = counted(checked.contents.counts[GAME], "round")
        ours = counted(services.store.rounds_played(), "round")
        text = (
            f"The backup was made on {day_and_time(checked.contents.made_at)}, and has {theirs}. "
            f"It replaces the games, settings and sign-ins here, and this history of {ours}. "
            "What it replaces is kept."
        )
        super().__init__(services, "Replace your data?", text, "Restore", self._go, risky=True)
        self._checked: Restore | None = checked

    def finish(self, action: Callback | None) -> None:
        """Unlike other dialogs it acts first, since closing drops the checked files."""
        if action:
            action()

    def close(self) -> None:
        super().close()
        if self._checked:
            self._checked.close()

    def _go(self) -> None:
        checked, self._checked = self._checked, None
        assert checked is not None
        services = self.services
        services.navigator.go(Place.LOBBY)  # a table that stayed open would save over the backup
        try:
            with closing(checked), services.store.let_go():
                kept = checked.put_in_place()
        except BackupError as error:
            title, words = _NOT_RESTORED, as_sentence(error)
        else:
            title, words = "Restored", "Your games, history, settings and sign-ins are back."
            words += f"\nWhat was here before is kept in {kept}" if kept else ""
        services.change()
        services.app.window.set_fullscreen(services.preferences.fullscreen)
        services.navigator.go(Place.LOBBY)
        services.app.stack.push(Report(services, title, words))


def _back_up(folder: Path | None, place: Path) -> tuple[Path, Contents]:
    """`place` is a folder or a file. A bare name goes with the exports."""
    assert folder is not None
    when, place = time.time(), export_folder() / place
    if export_folder() in (place, place.parent):
        with suppress(OSError):  # the backup says so, if there is then no folder
            export_folder().mkdir(parents=True, exist_ok=True)
    if os.path.isdir(place):  # noqa: PTH112 (a Path's own raises for a folder that is forbidden)
        place = new_backup_in(place, when)
    elif place.suffix.lower() != ".zip":
        place = place.with_name(f"{place.name}.zip")
    return place, make_backup(folder, place, [GAME], when)
