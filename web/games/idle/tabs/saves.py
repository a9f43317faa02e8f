"""The Saves tab: the history, and games coming and going as files or text."""

from collections.abc import Callable

from pylib.core import BACKUP_FORMAT, DataError
from pylib.idle import Game
from pylib.idle.queries import LATEST, distance, duration, has_manual_room
from web.games.idle.archive import title_of
from web.games.idle.context import Context, date_of
from web.games.idle.widgets import Widgets
from web.shell.page.clipboard import copy
from web.shell.page.dom import Element
from web.shell.page.transfers import download, on_file_chosen
from web.shell.page.wording import counted

SaveRow = tuple[str, str, str]  # a label, its date and a summary
_WRONG_DOOR = DataError(
    "it is a backup of the whole arcade. To open it, go to All games and choose Restore"
)


class SavesTab:
    def __init__(self, context: Context, widgets: Widgets, panel: Element) -> None:
        self._context, self._widgets, self._panel = context, widgets, panel
        self._archive = archive = context.archive
        self._dialog = context.host.root["room-dialog"]
        self._rows: dict[str, tuple[str, SaveRow]] = {}  # with the text that each was read from
        self._drawn: tuple[int, set[str]] | None = None
        context.controls |= {
            "save": lambda _: self._save(),
            "make-room": self._make_room,
            "load": self._ask_to_load,
            "download": lambda label: _download(label, archive.text(label) or ""),
            "delete": self._ask_to_delete,
            "export-file": lambda _: _download("export", self._current_text()),
            "export-text": lambda _: self._export_text(),
            "import-file": lambda _: panel["file"].node.click(),
            "import-text": lambda _: self._import_text(),
        }
        limit = archive.format.size_limit
        on_file_chosen(context.host.scope, panel["file"].node, limit, self._import, self._refuse)

    def draw(self) -> None:
        unstored = self._archive.unstored()
        if self._drawn != (basis := (self._context.host.saves.revision, unstored)):
            self._drawn = basis
            labels = [LATEST, *(entry.label for entry in self._archive.entries())]
            labels = [label for label in labels if label not in unstored]
            self._rows = {label: read for label in labels if (read := self._read(label))}
            rows = [row for _, row in self._rows.values()]
            self._widgets.fill(self._panel["history"], "save-template", _draw_save, rows)
            self._panel["no-saves"].set_visible(not rows and not unstored)
            self._panel["full"].set_visible(bool(unstored))

    def _read(self, label: str) -> tuple[str, SaveRow] | None:
        text = self._archive.text(label)
        if label in self._rows and self._rows[label][0] == text:
            return self._rows[label]
        game = self._archive.load(label)
        return (text, (label, date_of(game), self._summary(game))) if text and game else None

    def _summary(self, game: Game) -> str:
        primary = game.config.primary
        stock = self._context.words.amounts({primary: game.resources[primary]})
        return f"{stock} · {counted(sum(game.points.values()), 'point')} · {duration(game.played)}"

    def _save(self) -> None:
        context, archive = self._context, self._archive
        if has_manual_room(context.config.settings, archive.entries()):
            context.driver.tick()
            stored = archive.add("manual", context.game)
            said = "Saved." if stored else "The browser would not store it. Export it instead."
            self._say(said, "saved", bad=not stored)
            self.draw()
            return
        rows = [row for label, (_, row) in self._rows.items() if label.startswith("manual")]
        self._dialog["limit"].set_text(str(context.config.settings.manual_saves))
        self._widgets.fill(self._dialog["choices"], "room-template", _draw_save, rows[::-1])
        self._dialog.node.showModal()

    def _make_room(self, label: str) -> None:
        self._dialog.node.close()
        self._archive.delete(label)
        self._save()

    def _ask_to_load(self, label: str) -> None:
        # Read now: by the time of the answer, a newer save may have taken this one's place.
        if game := self._archive.load(label):
            self._context.host.confirm(
                f"Load this {title_of(label)}?",
                self._comparison(game),
                "Load",
                lambda: self._replace("load", game, "saved", "Loaded."),
            )

    def _comparison(self, game: Game) -> str:
        current = self._context.game
        behind = "It has not come as far as your current game. " * (
            distance(game) < distance(current)
        )
        return (
            f"{date_of(game)}\n{self._summary(game)}\n\n"
            f"It replaces:\n{self._summary(current)}\n\n{behind}Your current game is saved first."
        )

    def _ask_to_delete(self, label: str) -> None:
        def delete() -> None:
            self._archive.delete(label)
            self.draw()
            self._say("Deleted.", "saved")
            self._panel["save"].node.focus(preventScroll=True)

        _, (_, date, summary) = self._rows[label]
        title = f"Delete this {title_of(label)}?"
        self._context.host.confirm(title, f"{date}\n{summary}", "Delete", delete)

    def _current_text(self) -> str:
        self._context.driver.tick()
        return self._archive.format.dumps(self._context.game)

    def _export_text(self) -> None:
        box = self._panel["pasted"].node
        box.value = text = self._current_text()
        box.select()
        self._say("Your game is in the box, selected. Copy it to keep it.")
        scope = self._context.host.scope
        copy(scope, text, lambda outcome: self._say("Copied.") if outcome == "copied" else None)

    def _import_text(self) -> None:
        if (text := self._panel["pasted"].node.value).strip():
            self._import(text)
        else:
            self._say("Paste a save into the box first.", bad=True)

    def _import(self, data: str | bytes) -> None:
        try:
            game = self._archive.format.loads(data)
        except DataError as error:
            self._refuse(_WRONG_DOOR if _is_backup(data) else error)
            return

        def replace() -> None:
            self._replace("import", game, "outcome", "Imported.")

        self._context.host.confirm("Import this game?", self._comparison(game), "Import", replace)

    def _refuse(self, error: DataError) -> None:
        self._say(f"Not imported: {error}. Your game is unchanged.", bad=True)

    def _replace(self, kind: str, game: Game, place: str, done: str) -> None:
        def replace() -> None:
            self._context.clear_news()
            self._context.driver.replace(game)
            self._context.driver.tick()  # the time since it was saved
            self._say(f"{done} The game it replaced is under “{title_of(kind)}”.", place)

        self._context.save_before(kind, replace)

    def _say(self, text: str, place: str = "outcome", *, bad: bool = False) -> None:
        self._panel[place].node.replaceChildren(text)  # a new node, so that a repeat is announced
        self._panel[place].set_class("falling", bad)
        self._panel[place].node.scrollIntoView(block="nearest")


def _is_backup(data: str | bytes) -> bool:
    try:
        BACKUP_FORMAT.loads(data)
    except DataError:
        return False
    return True


def _draw_save(element: Element, row: SaveRow) -> None:
    label, date, summary = row
    element.set_attribute("data-code", label)
    element["name"].set_text(title_of(label))
    element["date"].set_text(date)
    element["summary"].set_text(summary)


def _download(label: str, text: str) -> None:
    download(f"time-and-space-{label}.json", text)


def open_tab(context: Context, widgets: Widgets, panel: Element) -> Callable[[], None]:
    return SavesTab(context, widgets, panel).draw
