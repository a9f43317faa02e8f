"""Zip, gzip and xz with the same bytes on every build, so that hashed names stay put."""

import gzip
import io
import lzma
import zipfile
from collections.abc import Mapping

from tools.site.cache import cached
from tools.site.node import run_step

# The decoder in web/boot/xz.js checks only CRC32, and takes as much memory as the window.
_XZ_FILTER = {"id": lzma.FILTER_LZMA2, "preset": 9, "dict_size": 2**22, "pb": 0}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Stored, not deflated: the browser unpacks far faster than Python in wasm can."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        # Code with code and text with text, since gzip looks only 32 kB back.
        for name in sorted(files, key=lambda name: (name.rpartition(".")[2], name)):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return buffer.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def gzipped(content: bytes) -> bytes:
    return cached("gzip", [content], lambda: gzip.compress(content, mtime=0))


def gzipped_tightly(content: bytes) -> bytes:
    """Seconds for each megabyte, so it is kept for what a game's size budget counts."""
    return cached("zopfli", [content], lambda: run_step("zopfli.mjs", "compress a pack", content))


def xz_packed(content: bytes) -> bytes:
    """A quarter smaller than gzip, but slow to unpack: for the runtime, unpacked only once."""

    def pack() -> bytes:
        return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[_XZ_FILTER])

    return cached("xz", [repr(_XZ_FILTER).encode(), content], pack)
