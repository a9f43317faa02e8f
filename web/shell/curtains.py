"""What covers a game that has stopped: why, and the way on."""

from typing import Literal

from web.shell.bridge import JsFunction, boot, to_js
from web.shell.page.dialogs import close_all

# Why a game is being opened again. The router hands it to the next visit.
Intent = Literal["", "take-over", "set-aside", "catch-up"]


def open_elsewhere(title: str) -> None:
    _show(
        f"{title} is open in another tab",
        "One tab plays at a time, so that neither overwrites the other's progress.",
        {"Play here": _reopening("take-over")},
    )


def out_of_date(title: str) -> None:
    _show(
        "This page is out of date",
        f"Your {title} save comes from a newer release, and has not been touched. Reload to play "
        "on. If that does not help, set it aside: a release that can open it will offer it back.",
        {"Set it aside": _reopening("set-aside"), "Reload": boot.reloadNewest},
    )


def crashed(title: str, error: Exception) -> None:
    cause = f"\n\n{error!r:.300}\nThe console has the traceback." * boot.catalogue.development
    _show(
        "Something went wrong",
        f"{title} met an error and has stopped. Your save has not been touched.{cause}",
        {"Try again": _reopening("")},
    )


def _reopening(intent: Intent) -> JsFunction:
    return boot.reopen.bind(None, intent)


def _show(title: str, text: str, actions: dict[str, JsFunction]) -> None:
    close_all()  # an open modal would sit above the curtain and block it
    boot.showCurtain(to_js({"title": title, "text": text, "actions": actions}))
