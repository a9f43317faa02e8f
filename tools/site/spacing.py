"""Takes needless spaces out of source that ships as it is."""

import ast
import io
import tokenize
from itertools import pairwise

from tools.project import ToolError

_INDENT = 4


def without_spacing(name: str, source: bytes) -> bytes:
    """Every statement keeps its line, so that a traceback still points into our own files."""
    lines = source.decode().split("\n")
    tokens = [token for token in tokenize.tokenize(io.BytesIO(source).readline) if token.string]
    for before, after in reversed([*pairwise(tokens)]):
        (row, start), (next_row, end) = before.end, after.start
        is_gap = row == next_row and lines[row - 1][start:end].isspace()
        if is_gap and tokenize.OP in {before.type, after.type}:
            lines[row - 1] = lines[row - 1][:start] + lines[row - 1][end:]
    lean = "\n".join(map(_narrowed, lines)).encode()
    if ast.dump(ast.parse(lean)) != ast.dump(ast.parse(source)):
        raise ToolError(f"{name} would mean something else without its spaces")
    return lean


def _narrowed(line: str) -> str:
    words = line.lstrip(" ")
    return " " * ((len(line) - len(words)) // _INDENT) + words
