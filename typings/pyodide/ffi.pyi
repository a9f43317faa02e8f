from typing import Literal, final

class JsException(Exception):  # noqa: N818
    name: str
    message: str

@final
class JsNull:
    """JavaScript's null. It is false, but it is not `None`: see `or_none`."""

    def __bool__(self) -> Literal[False]: ...
