"""One Chromium tab on the arcade, for tests, benchmarks and screenshots."""

import json
from typing import Any

from playwright.sync_api import ConsoleMessage, Locator, Page, Request

from tools.browser.hands import Hands, Point
from tools.project import ToolError

_RUN_PYTHON = """async (source) => {
  const namespace = arcadeBoot.pyodide.toPy({});
  try { return arcadeBoot.pyodide.runPython(source, { globals: namespace }); }
  finally { namespace.destroy(); }
}"""
_HAS_CRASHED = (
    "document.querySelector('#arcade-curtain h2')?.textContent === 'Something went wrong'"
)


class Tab(Hands):
    """Collects `problems`: console errors, uncaught errors and requests to another origin."""

    def __init__(self, page: Page, address: str) -> None:
        self.page = page
        self.address = address
        self.problems: list[str] = []
        self.requests: list[str] = []
        page.on("console", self._on_console)
        page.on("pageerror", lambda error: self.problems.append(f"uncaught: {error}"))
        page.on("request", self._on_request)

    def open(self, route: str = "hub", query: str = "") -> "Tab":
        fragment = "#/" + ("" if route == "hub" else route) + (f"?{query}" if query else "")
        if self.page.url.startswith(self.address):
            self.page.evaluate(
                """(fragment) => new Promise((resolve) => {
                  if (location.hash === fragment) return resolve();
                  addEventListener("hashchange", () => resolve(), { once: true });
                  location.hash = fragment;
                })""",
                fragment,
            )
        else:
            self.page.goto(self.address + fragment)
        self.wait_for(f"document.documentElement?.dataset.ready === '{route}' || {_HAS_CRASHED}")
        if self.evaluate(_HAS_CRASHED):
            raise ToolError(f"{route} stopped as it opened:\n" + "\n".join(self.problems))
        return self

    def reload(self) -> None:
        route = self.evaluate("document.documentElement.dataset.ready")
        self.page.reload()
        self.wait_until_ready(route)

    def patch(self, **changes: Any) -> Any:
        return self.page.evaluate("(changes) => setGameState(changes)", changes)

    def button(self, name: str) -> Locator:
        return self.page.get_by_role("button", name=name, exact=True)

    def set_hidden(self, hidden: bool) -> None:
        """Headless tabs are always visible, so this stands in for switching away and back."""
        self.page.evaluate(
            """(hidden) => {
              const values = { hidden, visibilityState: hidden ? "hidden" : "visible" };
              for (const [name, value] of Object.entries(values))
                Object.defineProperty(document, name, { value, configurable: true });
              document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
            }""",
            hidden,
        )

    def stored(self) -> dict[str, str]:
        return dict(self.evaluate("({ ...localStorage })"))

    def python(self, source: str, expression: str = "None") -> Any:
        """Run Python in the page's own interpreter, and return an expression's JSON value."""
        code = f"{source}\nimport json\njson.dumps({expression})"
        return json.loads(self.page.evaluate(_RUN_PYTHON, code))

    def evaluate(self, expression: str) -> Any:
        return self.page.evaluate(expression)

    def wait_for(self, expression: str) -> None:
        self.page.wait_for_function(expression)

    def tap(self, selector: str) -> None:
        self.page.locator(selector).first.click()

    def tap_point(self, point: Point) -> None:
        self.page.mouse.click(point[0], point[1])

    def drag(self, start: Point, end: Point) -> None:
        self.page.mouse.move(start[0], start[1])
        self.page.mouse.down()
        self.page.mouse.move(end[0], end[1], steps=3)
        self.page.mouse.up()

    def write(self, selector: str, text: str) -> None:
        self.page.locator(selector).fill(text)
        self.page.locator(selector).press("Enter")

    def _on_console(self, message: ConsoleMessage) -> None:
        if message.type == "error":
            self.problems.append(f"console: {message.text}")

    def _on_request(self, request: Request) -> None:
        self.requests.append(request.url)
        origin = "/".join(self.address.split("/")[:3]) + "/"
        if not request.url.startswith((origin, "blob:", "data:")):
            self.problems.append(f"another origin: {request.url}")
