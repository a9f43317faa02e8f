"""Python runs this before Pyodide's own imports. It makes those, and all later ones, cheaper."""

import gc
import os
import zipimport
from functools import cache, lru_cache

_HEADER_SIZE = 30
_read_slowly = zipimport._get_data


@cache
def _descriptor(archive: str) -> int:
    return os.open(archive, os.O_RDONLY)


def _read(archive: str, entry: tuple[int, ...]) -> bytes:
    """The original opens the archive anew for each file, which is slow in Emscripten."""
    _, is_compressed, size, _, offset, *_ = entry
    if is_compressed:
        return _read_slowly(archive, entry)
    header = os.pread(_descriptor(archive), _HEADER_SIZE, offset)
    name_size, extra_size = (int.from_bytes(header[at : at + 2], "little") for at in (26, 28))
    return os.pread(_descriptor(archive), size, offset + _HEADER_SIZE + name_size + extra_size)


# Start-up makes many objects and frees few. web/shell/app.py switches collection back on.
gc.disable()
zipimport._get_data = _read
# Each module would be loaded twice running: once just to learn the name of its file.
zipimport._get_module_code = lru_cache(maxsize=1)(zipimport._get_module_code)
