"""Takes comments and docstrings out of source that ships as it is. Bytecode has neither."""

import ast
import io
import tokenize


def without_prose(source: bytes) -> bytes:
    """Every statement keeps its line."""
    lines = source.decode().split("\n")
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        if token.type == tokenize.COMMENT:
            row, column = token.start
            lines[row - 1] = lines[row - 1][:column].rstrip()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(
            node
        ):
            text = node.body[0]
            blank = [""] * ((text.end_lineno or text.lineno) - text.lineno)
            lines[text.lineno - 1 : text.end_lineno] = [" " * text.col_offset + '""', *blank]
    return "\n".join(lines).encode()
