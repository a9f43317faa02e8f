"""Pyodide's wasm and its script, without the exports that only compiled extensions would use.

The wasm exports every C symbol, so that an extension can link against it. The page loads none, and
so an export can be reached only from Pyodide's scripts, by name. No code or data is touched.
"""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple

from tools.project import NODE_MODULES

_FOLDER = NODE_MODULES / "pyodide"
_HEADER_SIZE = 8
_EXPORT_SECTION = 7
_MORE = 0x80  # in a LEB128 number, the bit that says that another byte follows
# The script copies most exports to a variable each: `var _a,_b;function assignWasmExports(…){…}`.
_COPYING = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{(.*?)\}")
_WORD = re.compile(r"[\w$]+")


class Interpreter(NamedTuple):
    wasm: bytes
    script: str


def trimmed_interpreter() -> Interpreter:
    script = (_FOLDER / "pyodide.asm.mjs").read_text("utf-8")
    before, variables, copies, after = _COPYING.split(script)
    used = set(_WORD.findall(before + after + (_FOLDER / "pyodide.mjs").read_text("utf-8")))
    kept = [copy for copy in copies.split(";") if used & _own_names(copy)]
    names = used | set(_WORD.findall(";".join(kept)))
    declared = ",".join(name for name in variables.split(",") if name in names)
    copying = f"var {declared};function assignWasmExports(wasmExports){{{';'.join(kept)}}}"
    wasm = with_exports((_FOLDER / "pyodide.asm.wasm").read_bytes(), names)
    return Interpreter(wasm, before + copying + after)


def with_exports(wasm: bytes, names: set[str]) -> bytes:
    """The same module, which exports only what is named."""
    parts = [wasm[:_HEADER_SIZE]]
    for kind, section in sections(wasm):
        content = _only(names, section) if kind == _EXPORT_SECTION else section
        parts += [bytes([kind]), _number(len(content)), content]
    return b"".join(parts)


def sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(wasm[_HEADER_SIZE:])
    while kind := stream.read(1):
        yield kind[0], stream.read(_read_number(stream))


def _own_names(copy: str) -> set[str]:
    return set(_WORD.findall(copy)) - {"Module", "wasmExports", "value", "0"}


def _only(names: set[str], section: bytes) -> bytes:
    stream = io.BytesIO(section)
    kept = []
    for _ in range(_read_number(stream)):
        name = stream.read(_read_number(stream))
        kind, index = stream.read(1), _read_number(stream)
        if name.decode() in names:
            kept.append(_number(len(name)) + name + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(stream: io.BytesIO) -> int:
    [byte] = stream.read(1)
    return byte if byte < _MORE else byte - _MORE + _MORE * _read_number(stream)


def _number(value: int) -> bytes:
    return (
        bytes([value])
        if value < _MORE
        else bytes([_MORE | value % _MORE]) + _number(value // _MORE)
    )
