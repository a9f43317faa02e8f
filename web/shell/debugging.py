"""`window.getGameState()` and `window.setGameState(changes)`, while a game is open."""

import json

from web.shell.bridge import JsData, JsException, create_proxy, window
from web.shell.host import Host, View


def expose(host: Host, view: View) -> None:
    driver = host.driver

    def get_state(*_: object) -> JsData:
        return window.JSON.parse(json.dumps(driver.rules.describe(driver.state) | view.describe()))

    def set_state(value: object = None, *_: object) -> JsData:
        driver.patch(changes := _plain_object(value))
        view.patch(changes)
        return get_state()

    for name, function in (("getGameState", get_state), ("setGameState", set_state)):
        proxy = create_proxy(host.scope.guard(function))
        setattr(window, name, proxy)
        host.scope.defer(proxy.destroy)
    host.scope.defer(_withdraw)


def _withdraw() -> None:
    del window.getGameState, window.setGameState


def _plain_object(value: object) -> dict[str, object]:
    try:
        plain = json.loads(window.JSON.stringify(value) or "null")
    except (JsException, RecursionError):
        return {}
    return plain if isinstance(plain, dict) else {}
