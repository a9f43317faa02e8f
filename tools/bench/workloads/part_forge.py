"""50 parts, or 500. Each turn taps one, and every second tap merges."""

from tools.tab import Tab


def prepare(tab: Tab, scale: int) -> None:
    parts = [
        {"id": number, "level": 7, "x": 45 + number % 4 * 90, "y": 45 + number // 4 % 6 * 90}
        for number in range(50 * scale)
    ]
    tab.patch(parts=parts)


def act(tab: Tab, turn: int) -> None:
    tab.page.locator("[data-part-id]").nth(turn % 2).dispatch_event("click")
