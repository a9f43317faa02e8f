"""The shipped interpreter loses exports and nothing else."""

import lzma
import re

from tools.project import NODE_MODULES, SITE
from tools.site.interpreter import sections, trimmed_interpreter, with_exports

EXPORTS = 7


def test_every_other_section_ships_byte_for_byte(built):
    [shipped] = SITE.glob("assets/pyodide.wasm.*")
    ours = dict(sections(lzma.decompress(shipped.read_bytes())))
    original = dict(sections((NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()))
    assert len(ours.pop(EXPORTS)) < len(original.pop(EXPORTS)) / 20
    assert ours == original


def test_every_export_that_the_script_reads_is_there(built):
    wasm, script = trimmed_interpreter()
    exports = dict(sections(wasm))[EXPORTS]
    read = set(re.findall(r'wasmExports(?:\["|\.)(\w+)', script))
    assert {"malloc", "memory", "__wasm_call_ctors", "_pyproxy_apply"} <= read
    original = dict(sections((NODE_MODULES / "pyodide/pyodide.asm.wasm").read_bytes()))[EXPORTS]
    entries = (bytes([len(name)]) + name.encode() for name in read)
    assert [entry for entry in entries if entry in original and entry not in exports] == []


def test_an_export_keeps_its_kind_and_an_index_of_several_bytes():
    header = b"\0asm\1\0\0\0"
    first, second = b"\1a\0\5", b"\2bc\3\x81\2"
    wasm = header + b"\7\x0b\2" + first + second
    assert with_exports(wasm, {"a", "bc"}) == wasm
    assert with_exports(wasm, {"bc"}) == header + b"\7\7\1" + second
