"""Turns a zip of .py files into a zip of .pyc files, as pyodide-build's py-compile does."""

import io
import marshal
import zipfile
from importlib.util import MAGIC_NUMBER

EMPTY_HEADER = bytes(12)


def main(request: bytes) -> bytes:
    answer = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(request)) as sources, zipfile.ZipFile(answer, "w") as compiled:
        for name in sources.namelist():
            code = compile(sources.read(name), name, "exec", dont_inherit=True, optimize=2)
            compiled.writestr(name + "c", MAGIC_NUMBER + EMPTY_HEADER + marshal.dumps(code))
    return answer.getvalue()
